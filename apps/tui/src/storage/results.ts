import { Session, type GameRecord, type Wish } from '@parlour/engine';
import { fitsWish, type OpaqueGame } from '@parlour/engine/internal/shared';
import { drafts } from './drafts.ts';
import { latestBegun } from './latest.ts';
import { platform } from './platform.ts';

const shownOf = ({ id }: { id: string }): string => `${id}/shown`;
const playedAt = ({ moves }: GameRecord): string => moves.at(-1)?.at ?? '';

/** The finished game that was on screen last, unless another has been played on since. */
export async function lastResult<Config, View>(
  game: OpaqueGame<Config, View>,
): Promise<Session<Config, View> | undefined> {
  const id = drafts.get(shownOf(game));
  const last = typeof id === 'string' ? await Session.reopen(game, platform, id) : undefined;
  if (!last?.snapshot().over) return undefined;
  const unfinished = await latestBegun(game, 'playing');
  const isOvertaken = unfinished && playedAt(unfinished.record) > playedAt(last.snapshot().record);
  return isOvertaken ? undefined : last;
}

/** A result stays until another game is asked for. A seed asks to play its game, even again. */
export async function resultFor<Config, View>(
  game: OpaqueGame<Config, View>,
  wish: Wish<Config>,
): Promise<Session<Config, View> | undefined> {
  const last = wish.seed === undefined && !wish.fresh ? await lastResult(game) : undefined;
  return last && fitsWish(last.snapshot().record, wish) ? last : undefined;
}

/** Notes the game that goes on screen, so that a restart finds its result. */
export function keepShown(game: { id: string }, id: string): void {
  drafts.set(shownOf(game), id);
}
