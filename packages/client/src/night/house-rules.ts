// What editing a programme's house rules and rewards takes.
import { formatOf } from '@parlour/engine/internal/bingo';
import {
  ALL_SALES,
  isTogether,
  money,
  parseReward,
  type GamePlan,
  type PrizePlan,
} from '@parlour/engine/internal/night';
import { figure, say, t } from '@parlour/messages';

/** A game's house rules, as switches. */
type RuleSwitches = Readonly<Record<'together' | 'skipColumns' | 'drawTies' | 'noCaller', boolean>>;

/** Whether a game's tickets have columns that a pattern may leave unused. */
export function canSkipColumns({ format }: GamePlan): boolean {
  const { perRow, fingerprint } = formatOf(format);
  return !perRow && !fingerprint;
}

/**
 * A game with other rules. It names only those that are unusual, as a night does. With no caller
 * there are no calls to count, so its prizes lose their jackpots and their second cards.
 */
export function withRules(game: GamePlan, change: Partial<RuleSwitches>): GamePlan {
  const { format, deck, prizes, page } = game;
  const { together = isTogether(game), skipColumns, drawTies, ...rest } = { ...game, ...change };
  const noCaller = deck && rest.noCaller;
  return {
    format,
    ...(deck && { deck }),
    prizes: noCaller
      ? prizes.map(({ pattern, reward }) => withTerms({ pattern }, { reward }))
      : prizes,
    ...(together !== isTogether({ format, prizes }) && { together }),
    ...(skipColumns && canSkipColumns(game) && { skipColumns }),
    ...(drawTies && { drawTies }),
    ...(noCaller && { noCaller }),
    ...(page && { page }),
  };
}

/** A game with another's rules. If that one opens its prizes as its format does, so will this. */
export function withRulesOf(model: GamePlan, game: GamePlan): GamePlan {
  return withRules(game, {
    together: model.together ?? isTogether({ format: game.format, prizes: game.prizes }),
    ...(canSkipColumns(model) && { skipColumns: Boolean(model.skipColumns) }),
    drawTies: Boolean(model.drawTies),
    ...(model.deck && { noCaller: Boolean(model.noCaller) }),
  });
}

/** A prize with other terms. One that is empty or off is left out, as a night leaves it. */
export function withTerms(
  prize: PrizePlan,
  change: Partial<Omit<PrizePlan, 'twoCards'> & { twoCards: boolean }>,
): PrizePlan {
  const { pattern, reward, within, consolation, twoCards } = { ...prize, ...change };
  return {
    pattern,
    ...(reward && { reward }),
    ...(within && { within }),
    ...(consolation && { consolation }),
    ...(twoCards && { twoCards }),
  };
}

/** A few words for each of a game's house rules. */
export function nameRules(game: GamePlan): string[] {
  const { prizes, together, skipColumns, drawTies, noCaller } = game;
  return [
    noCaller && t('screen.rules.no-caller'),
    isTogether(game) && t('screen.rules.together'),
    together === false && t('screen.rules.in-turn'),
    skipColumns && t('screen.rules.skip-columns'),
    drawTies && t('screen.rules.draw-ties'),
    prizes.some(({ within }) => within) && t('night.jackpot-word'),
    prizes.some(({ twoCards }) => twoCards) && t('screen.rules.two-cards'),
  ].filter((name) => typeof name === 'string');
}

/** How the accounts will take a reward, or why they cannot. */
export function describeReading(text: string, currency: string): string {
  const read = parseReward(text.trim(), currency);
  if (!read.ok) return say(read.problem);
  const { value } = read;
  if (value.kind === 'goods') return t('screen.reward.goods');
  return value.kind === 'sum'
    ? t('screen.reward.sum', { sum: money(value.amount, currency) })
    : t('screen.reward.share', { share: nameShare(value.parts) });
}

/** A warning, if a reward that holds a number may have been meant as money, and is taken for goods. */
export function warnOfGoods(text: string, currency: string | undefined): string | undefined {
  if (!currency || !/\d/.test(text)) return undefined;
  const read = parseReward(text.trim(), currency);
  return read.ok && read.value.kind === 'goods' ? t('screen.reward.goods-with-number') : undefined;
}

/** A warning, if these games may pay out more in shares than the night sells. */
export function warnOfShares(games: readonly GamePlan[], currency: string): string | undefined {
  function partsOf(text: string = ''): number {
    const read = parseReward(text.trim(), currency);
    return read.ok && read.value.kind === 'share' ? read.value.parts : 0;
  }
  const parts = games
    .flatMap(({ prizes }) => prizes)
    .reduce((sum, prize) => sum + Math.max(partsOf(prize.reward), partsOf(prize.consolation)), 0);
  return parts > ALL_SALES ? t('screen.reward.overdrawn', { share: nameShare(parts) }) : undefined;
}

/** "12.5%", from the parts in which a share is read. */
export function nameShare(parts: number): string {
  return say(figure(parts / ALL_SALES, { style: 'percent', maximumFractionDigits: 2 }));
}
