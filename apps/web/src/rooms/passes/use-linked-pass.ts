import { passIn, type LinkedPass } from '@parlour/client/internal/rooms';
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
      if (!passIn(location.hash)) return;
      tabDrafts.set(name, location.hash);
      replaceQuery(new URLSearchParams(location.search));
    }
    take();
    // A link to the room that is on show loads no new page.
    addEventListener('hashchange', take);
    return () => removeEventListener('hashchange', take);
  }, [name]);
  const pass = typeof kept === 'string' ? passIn(kept) : undefined;
  return [pass, () => tabDrafts.set(name, undefined)];
}
