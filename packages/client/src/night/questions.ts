// A deck's calls that keep their answers back, as the host sees them.
import type { Item } from '@parlour/engine/internal/bingo';
import { countBalls, countCalls, type NightView } from '@parlour/engine/internal/night';

/** The items that have been asked, and whose answers the hall has not seen. */
export function hiddenItems({ host }: NightView): Item[] {
  return (host?.hidden ?? []).map((ball) => host!.deck!.items[ball - 1]!);
}

/** Whether another question can be asked while these answers stay hidden. */
export function canAskOn(view: NightView): boolean {
  return view.asked !== undefined && countCalls(view) < countBalls(view);
}

/** What the main key and the timer do next. */
export function nextMove({ asked }: NightView): 'call' | 'reveal' {
  return asked ? 'reveal' : 'call';
}

/** Grows with each call and each answer, and falls with an undo. */
export function stepsOf(view: NightView): number {
  return countCalls(view) + view.called.length;
}
