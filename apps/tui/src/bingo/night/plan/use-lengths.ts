import { describeLength } from '@parlour/client/internal/night';
import {
  describeForecastChance,
  forecastGame,
  termsOf,
  type GamePlan,
} from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import { useEffect, useState } from 'react';
import { shareAsked } from '../deck-words.ts';

/** A game's forecast, in words. */
export interface Length {
  readonly about: string;
  /** By prize: the chance of its jackpot, if it has one. */
  readonly jackpots: readonly (string | undefined)[];
}

/** A game with no caller lasts for as long as its items take to happen. */
const UNTIMED: Length = { about: '', jackpots: [] };

/** Each game's expected length, worked out after the frame is drawn. None without cards. */
export function useLengths(games: readonly GamePlan[], cards: number): readonly Length[] {
  const question = JSON.stringify([
    games.map((game) => !game.noCaller && termsOf(game)),
    games.map(shareAsked),
    cards,
  ]);
  const [answer, setAnswer] = useState({ question, lengths: [] as Length[] });
  useEffect(() => {
    const [plans, asked, count] = JSON.parse(question) as [(GamePlan | false)[], number[], number];
    const lengths: Length[] = [];
    let slice = setImmediate(function next() {
      const plan = plans[lengths.length];
      if (plan === undefined || count === 0) return;
      lengths.push(plan ? lengthOf(plan, count, asked[lengths.length]!) : UNTIMED);
      setAnswer({ question, lengths: [...lengths] });
      slice = setImmediate(next);
    });
    return () => clearImmediate(slice);
  }, [question]);
  return answer.question === question ? answer.lengths : [];
}

function lengthOf(plan: GamePlan, cards: number, asked: number): Length {
  const { calls, jackpots } = forecastGame(plan, cards);
  return {
    about: t('terminal.desk.plan.about', { length: describeLength(calls, calls * asked) }),
    jackpots: jackpots.map((chance) =>
      chance === undefined
        ? undefined
        : t('terminal.desk.plan.jackpot-chance', { chance: describeForecastChance(chance) }),
    ),
  };
}
