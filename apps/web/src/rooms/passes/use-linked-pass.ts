import { passIn, type LinkedPass } from '@parlour/client/internal/rooms';
import { fieldsOf } from '@parlour/engine';
import { useEffect, useSyncExternalStore } from 'react';
import { replaceQuery } from '../../shell/address.ts';
import { tabDrafts } from '../seats.ts';

/**
 * The pass in the link that opened a room's page, and a function that drops it. It moves from the
 * address, which people share and browsers list, to this tab's storage, which outlasts a reload.
 */
export function useLinkedPass(code: string): [LinkedPass | undefined, () => void] {
  const name = `room/${code}/pass`;
  const kept = useSyncExternalStore(
    tabDrafts.subscribe,
    () => tabDrafts.get(name),
    () => undefined,
  );
  useEffect(() => {
    function take(): void {
      const linked = passIn(location.hash);
      if (!linked) return;
      tabDrafts.set(name, linked);
      replaceQuery(new URLSearchParams(location.search));
    }
    take();
    // A link to the room that is on show loads no new page.
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  }, [name]);
  const { pass, role } = fieldsOf(kept);
  const isSound = typeof pass === 'string' && typeof role === 'string';
  return [isSound ? { pass, role } : undefined, () => tabDrafts.set(name, undefined)];
}
