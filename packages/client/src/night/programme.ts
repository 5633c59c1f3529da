// What editing a programme takes.
import { unwrap } from '@parlour/engine';
import { formatOf, hasAnswer, type FormatId, type Formatted } from '@parlour/engine/internal/bingo';
import { isTogether, parseGamePlan, type GamePlan } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import { withRules } from './house-rules.ts';
import { PACE_SECONDS } from './preferences.ts';

/** A format's usual game. A deck's comes with its deck. */
export function usualGame(chosen: FormatId | Formatted): GamePlan {
  const { id: format, deck } = formatOf(chosen);
  return unwrap(parseGamePlan({ format, deck }));
}

/**
 * A game with a format's usual prizes. Patterns belong to a format, but rewards and rules can stay.
 * From one deck to another on cards of the same shape, the patterns stay too.
 */
export function inFormat(game: GamePlan, chosen: FormatId | Formatted): GamePlan {
  const usual = usualGame(chosen);
  const moved = { ...game, format: usual.format, deck: usual.deck };
  const [from, to] = [formatOf(game), formatOf(usual)];
  if (from.deck && to.deck && from.rows === to.rows && from.free === to.free)
    return withRules(moved, {});
  const prizes = usual.prizes.map((prize, index) => ({ ...game.prizes[index], ...prize }));
  return withRules({ ...moved, prizes }, { together: isTogether(usual) });
}

export function moveGame(games: readonly GamePlan[], from: number, to: number): GamePlan[] {
  return games.toSpliced(from, 1).toSpliced(to, 0, games[from]!);
}

/** About how many of so many calls will be questions or songs. */
export function countAnswers({ deck }: GamePlan, calls: number): number {
  return deck ? (calls * deck.items.filter(hasAnswer).length) / deck.items.length : 0;
}

/** "54 calls, 7 min", at the timer's usual pace. Each of `answers` takes as long as a call. */
export function describeLength(calls: number, answers: number = 0): string {
  const minutes = Math.max(1, Math.round(((calls + answers) * PACE_SECONDS.usual) / 60));
  return t('screen.plan.length', { calls: Math.round(calls), minutes });
}
