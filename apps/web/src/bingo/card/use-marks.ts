import { useDraft } from '@parlour/client/internal/screens';
import type { LinkedCard } from '@parlour/engine/internal/bingo';

interface Marks {
  /** Balls, in the order in which they were marked. */
  readonly marked: readonly number[];
  /** Those that were last cleared, until a new game's first mark. */
  readonly cleared: readonly number[];
}

const NO_MARKS: Marks = { marked: [], cleared: [] };

interface Marking extends Marks {
  readonly toggle: (ball: number) => void;
  readonly clear: () => void;
  readonly restore: () => void;
}

/** How the names of a card's drafts begin. */
export function placeOf({ format, serial, series }: LinkedCard): string {
  return `card/${format}/${serial}/${encodeURIComponent(series)}`;
}

/** A player's marks on one card, which this device keeps. */
export function useMarks(card: LinkedCard): Marking {
  const [marks, change] = useDraft(`${placeOf(card)}/marks`, NO_MARKS);
  return {
    ...marks,
    toggle: (ball) =>
      change(({ marked }) => ({
        marked: marked.includes(ball) ? marked.filter((one) => one !== ball) : [...marked, ball],
        cleared: [],
      })),
    clear: () => change(({ marked }) => ({ marked: [], cleared: marked })),
    restore: () => change(({ cleared }) => ({ marked: cleared, cleared: [] })),
  };
}
