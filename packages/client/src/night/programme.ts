// What editing a programme takes.
import { unwrap } from '@parlour/engine';
import type { FormatId } from '@parlour/engine/internal/bingo';
import { isTogether, parseGamePlan, type GamePlan } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import { withRules } from './house-rules.ts';
import { PACE_SECONDS } from './preferences.ts';

export function usualGame(format: FormatId): GamePlan {
  return unwrap(parseGamePlan({ format }));
}

/** A game with a format's usual prizes. Patterns belong to a format, but rewards and rules can stay. */
export function inFormat(game: GamePlan, format: FormatId): GamePlan {
  const usual = usualGame(format);
  const prizes = usual.prizes.map((prize, index) => ({ ...game.prizes[index], ...prize }));
  return withRules({ ...game, format, prizes }, { together: isTogether(usual) });
}

export function moveGame(games: readonly GamePlan[], from: number, to: number): GamePlan[] {
  return games.toSpliced(from, 1).toSpliced(to, 0, games[from]!);
}

/** "54 calls, 7 min", at the timer's usual pace. */
export function describeLength(calls: number): string {
  const minutes = Math.max(1, Math.round((calls * PACE_SECONDS.usual) / 60));
  return t('screen.plan.length', { calls: Math.round(calls), minutes });
}
