import { isProgramme, QUICK_FORMAT } from '@parlour/client/internal/night';
import { useDraft } from '@parlour/client/internal/screens';
import { FORMATS, type DeckGame, type FormatId } from '@parlour/engine/internal/bingo';
import { unwrap } from '@parlour/engine';
import {
  parseGamePlan,
  withoutRepeatedDecks,
  withRepeatedDecks,
  type GamePlan,
} from '@parlour/engine/internal/night';
import { useMemo } from 'react';
import type { MadeCards } from '../../cards/use-made-cards.ts';
import { isTypedTakings, type TypedTakings } from '../takings/typed-takings.ts';

/** A night that has not begun, as it is typed. */
export interface Plan {
  readonly format: FormatId;
  /** Played in place of that format, if a deck has been chosen. */
  readonly deckGame?: GamePlan | undefined;
  readonly title: string;
  readonly cards: string;
  readonly series: string;
  readonly lastBall: boolean;
  /** None until they are changed: the night then has the format's usual game. */
  readonly games: readonly GamePlan[];
  /** Left out until something is typed. */
  readonly takings?: TypedTakings | undefined;
}

export const NO_PLAN: Plan = {
  format: QUICK_FORMAT,
  title: '',
  cards: '',
  series: '',
  lastBall: false,
  games: [],
  takings: undefined,
};

/** The one draft behind the lobby, the planner and the opening of a room. */
export function usePlan(): [Plan, (change: Partial<Plan>) => void] {
  const [stored, keep] = useDraft('bingo-night/plan', NO_PLAN);
  const plan = useMemo(
    () => (isSound(stored) ? { ...stored, games: withRepeatedDecks(stored.games) } : NO_PLAN),
    [stored],
  );

  function change({ games = plan.games, ...rest }: Partial<Plan>): void {
    keep({ ...plan, ...rest, games: withoutRepeatedDecks(games) });
  }

  return [plan, change];
}

function isSound({ format, deckGame, games, takings }: Plan): boolean {
  return (
    Object.hasOwn(FORMATS, format) &&
    isProgramme(games) &&
    (!deckGame || isProgramme([deckGame])) &&
    (!takings || isTypedTakings(takings))
  );
}

/** The game of a night that has no programme. */
export function quickGameOf({ format, deckGame }: Plan): GamePlan {
  return deckGame ?? unwrap(parseGamePlan({ format }));
}

/** The change to another deck, or to none. A game that had no caller still has none. */
export function withDeck({ deckGame }: Plan, chosen: DeckGame | undefined): Partial<Plan> {
  return { deckGame: chosen && unwrap(parseGamePlan({ ...chosen, noCaller: deckGame?.noCaller })) };
}

/** Whether there is more to it than a quick start asks for. */
export function isPlanned({ title, lastBall, games, takings }: Plan): boolean {
  return title !== '' || lastBall || games.length > 0 || takings !== undefined;
}

/** The printed cards, as `parseNightConfig` reads them. What is typed goes before what was `made`. */
export function paperOf(
  { series, cards }: Plan,
  made?: MadeCards,
): { series?: string; cards: string | number } {
  if (made && !series) return { series: made.series, cards: cards.trim() || made.cards };
  return { ...(series && { series }), cards: cards.trim() || 0 };
}
