import { useDraft } from '@parlour/client/internal/screens';
import {
  formatSerials,
  mergeSerials,
  parseSerials,
  withoutSerials,
  type Serials,
} from '@parlour/engine/internal/bingo';

export interface HandingOut {
  /** The cards whose links have been shown or copied. */
  readonly handed: Serials;
  readonly add: (serials: Serials) => void;
  readonly remove: (serials: Serials) => void;
}

/** Remembers which cards are handed out. `onHanded` hears of all of them whenever some are. */
export function useHandingOut(
  draft: string,
  onHanded: ((handed: Serials) => void) | undefined,
): HandingOut {
  const [kept, keep] = useDraft(draft, '');
  const read = parseSerials(kept);
  const handed = read.ok ? read.value : [];
  return {
    handed,
    add(serials) {
      const all = mergeSerials([...handed, ...serials]);
      keep(formatSerials(all));
      onHanded?.(all);
    },
    remove: (serials) => keep(formatSerials(withoutSerials(handed, serials))),
  };
}
