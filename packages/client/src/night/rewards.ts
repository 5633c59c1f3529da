// What a game's prizes are worth, as play goes on.
import {
  money,
  nameReward,
  nameRewardNow,
  winnersOfPrize,
  type AnnouncedGame,
} from '@parlour/engine/internal/night';
import { list, say, t, type Words } from '@parlour/messages';

/** A tie of more is told as what each gets, and not sum by sum. */
const MOST_SUMS = 4;

/** How a prize's jackpot stands, if it has one that may yet be won or has lapsed. */
export function describeJackpot(game: AnnouncedGame, prize: number): string | undefined {
  const { within } = game.prizes[prize]!;
  if (!within || game.called.length === 0) return undefined;
  const [winner] = winnersOfPrize(game, prize);
  const left = within - (winner?.wonAt ?? game.called.length);
  if (left < 0) return t('screen.jackpot.lapsed', { within });
  if (winner) return t('screen.jackpot.won');
  return game.status === 'ended' ? undefined : t('screen.jackpot.left', { left });
}

/** What a prize's winners get, in their order: "€3.34, €3.33 and €3.33", "€5.00 each" or "A cake". */
export function describePay(game: AnnouncedGame, prize: number): string | undefined {
  const paid = winnersOfPrize(game, prize).flatMap((winner) => winner.paid ?? []);
  if (paid.length === 0) return describeStake(game, prize);
  const sums = (amounts: number[]): Words[] =>
    amounts.map((amount) => money(amount, game.currency!));
  const tie = game.ties?.find((each) => each.prize === prize);
  const unlisted = tie?.paidMoreBelow === undefined ? [] : [tie.paid! + 1, tie.paid!];
  const distinct = [...new Set([...unlisted, ...paid])];
  const isListed = paid.length === 1 || (distinct.length > 1 && paid.length <= MOST_SUMS);
  return isListed
    ? say(list(sums(paid)))
    : t('screen.reward.each', { sum: list(sums(distinct), 'or') });
}

/** What a prize is worth as things stand, if anything. */
export function describeReward(game: AnnouncedGame, prize: number): string | undefined {
  const reward = nameRewardNow(game, prize);
  return reward ? say(reward) : undefined;
}

/** The same without a jackpot's terms, for a screen that counts its calls down beside it. */
export function describeStake(game: AnnouncedGame, prize: number): string | undefined {
  const { within, ...offer } = game.prizes[prize]!;
  const call = winnersOfPrize(game, prize)[0]?.wonAt ?? game.called.length;
  if (!within || call === 0 || call > within) return describeReward(game, prize);
  return say(nameReward(offer, game.currency) ?? t('night.jackpot-word'));
}
