import { list, phrase, type Words } from '@parlour/messages';
import { money } from '../../money.ts';
import { printedSeries } from '../decks/printed-series.ts';
import { formatOf, type Formatted } from '../format-of.ts';
import { ballName, type FormatId } from '../formats.ts';
import { quoteFace } from '../tickets/card.ts';
import { formatSerials, type Serials } from '../tickets/serials.ts';
import { formatSeries } from '../tickets/series.ts';
import type { AnnouncedGame, AnnouncedPrize, Winner } from './announce.ts';
import { seriesOfCard } from './books.ts';
import {
  countInPlay,
  countTied,
  countWinners,
  openPrizes,
  winnersOfPrize,
  type Hall,
} from './hall.ts';
import { type HouseRules, type PrizePlan } from './plan.ts';
import { prizeOf } from './prize.ts';
import type { Claim, Correction } from './state.ts';
import { missesJackpot } from './takings/rewards.ts';
import type { NightView } from './view.ts';

/** More winners than this are counted instead, where there is room for only a sentence. */
const MOST_NAMED = 4;

/** The rule as a label. {@link describeRule} has it as a sentence. */
export const LAST_BALL_RULE = phrase('night.rule.label');

export function describeRule(lastBall: boolean): Words {
  return lastBall ? phrase('night.rule.last-ball') : phrase('night.rule.late-counts');
}

/** A sentence for each of a game's house rules. */
export function describeHouseRules(rules: HouseRules): Words[] {
  const { together, skipColumns, drawTies, noCaller } = rules;
  return [
    noCaller && phrase('night.rule.no-caller'),
    together && phrase('night.rule.together'),
    skipColumns && phrase('night.rule.skip-columns'),
    drawTies && phrase('night.rule.draw-ties'),
  ].filter((rule) => rule !== undefined && rule !== false);
}

export const DIGEST_ADVICE = phrase('night.digest-advice');

/** "Game 2 of 3 · 90-ball". A night's only game has no "of 1". */
export function nameGame(named: Formatted & { game: number; games?: number }): Words {
  const { game, games = 1 } = named;
  const place =
    games > 1 ? phrase('night.game-of', { game, games }) : phrase('night.game', { game });
  return list([place, formatOf(named).name], ' · ');
}

/** "Full house". One pattern has other names in other formats. */
export function namePrize(format: FormatId, { pattern, twoCards }: PrizePlan): Words {
  const prize = prizeOf(format, pattern).name;
  return twoCards ? phrase('night.prize-on-two-cards', { prize }) : prize;
}

/** The name of the prize that is being played for, or a count of several. */
export function nameOpenPrize(hall: Hall): Words {
  const count = openPrizes(hall).length;
  return count > 1
    ? phrase('night.prizes-open', { count })
    : namePrize(hall.format, hall.prizes[hall.prize]!);
}

/** What a prize is worth. A plan has no amounts, and gives its rewards as they were typed. */
export type Offer = PrizePlan & Pick<AnnouncedPrize, 'amount' | 'consolationAmount'>;

/**
 * "€10.00", "A cake", or "€100.00 within 50 calls, else €20.00". Given the `call` on which it is
 * won or the game stands, a jackpot that is missed gives only its consolation.
 */
export function nameReward(offer: Offer, currency?: string, call: number = 0): Words | undefined {
  // Until something is sold, a share says more as it was typed.
  const worth = (text?: string, amount?: number): Words | undefined =>
    currency && amount ? money(amount, currency) : text;
  const { within } = offer;
  const consolation = worth(offer.consolation, offer.consolationAmount);
  if (missesJackpot(offer, call)) return consolation;
  const reward = worth(offer.reward, offer.amount);
  if (!within) return reward;
  const jackpot = phrase('night.jackpot', {
    reward: reward ?? phrase('night.jackpot-word'),
    within,
  });
  return consolation ? phrase('night.jackpot-else', { jackpot, consolation }) : jackpot;
}

/** What one of a game's prizes is worth as things stand. */
export function nameRewardNow(game: AnnouncedGame, prize: number): Words | undefined {
  const call = winnersOfPrize(game, prize)[0]?.wonAt ?? game.called.length;
  return nameReward(game.prizes[prize]!, game.currency, call);
}

/** "Line (€10)". */
export function nameWithReward(
  format: FormatId,
  plan: PrizePlan,
  reward = nameReward(plan),
): Words {
  const prize = namePrize(format, plan);
  return reward ? phrase('night.prize-with-reward', { prize, reward }) : prize;
}

/** The same for one of a game's prizes, as things stand. */
export function namePrizeNow(game: AnnouncedGame, prize: number): Words {
  return nameWithReward(game.format, game.prizes[prize]!, nameRewardNow(game, prize) ?? '');
}

/** Whoever has claimed, or waits to be heard. */
type Claimant = Pick<Claim, 'serial' | 'partner'> & { readonly name?: string | undefined };

/** A winner in a few words: "Anna (card 17)". */
export function nameWinner({ name, serial, partner }: Claimant): Words {
  if (serial === undefined) return name ?? phrase('night.winner.by-eye');
  if (partner) {
    const cards = phrase('night.winner.pair', { serial, partner });
    return name ? phrase('night.winner.named-pair', { name, cards }) : cards;
  }
  return name
    ? phrase('night.winner.named', { name, serial })
    : phrase('night.winner.card', { serial });
}

/** "Anna (card 17): €3.34", for whoever pays out. */
export function nameWithPay(winner: Winner, currency: string | undefined): Words {
  const { paid } = winner;
  if (!currency || paid === undefined) return nameWinner(winner);
  return phrase('night.winner.paid', { winner: nameWinner(winner), sum: money(paid, currency) });
}

/** A few by name, or else their `count`, which is more than are listed if a view has abridged them. */
export function nameWinners(winners: readonly Claimant[], count: number = winners.length): Words {
  return count > MOST_NAMED
    ? phrase('night.winner.many', { count })
    : list(winners.map(nameWinner));
}

/** Each listed winner of a prize, and then how many are not: "Anna (card 17)" … "331 others". */
export function nameEachWinner(
  game: AnnouncedGame,
  prize: number,
  name: (winner: Winner) => Words = nameWinner,
): Words[] {
  const listed = winnersOfPrize(game, prize).map((winner) => name(winner));
  const count = countWinners(game, prize) - listed.length;
  return count > 0 ? [...listed, phrase('night.winner.others', { count })] : listed;
}

/** For each correction, what it changed and whose wins it took back. */
export function describeCorrections(game: AnnouncedGame): Words[] {
  const { corrections = [], format, prizes } = game;
  return corrections.map((correction) => {
    const { lost, lostCounts } = correction;
    const mended = describeMending(game, correction);
    const takenBack = prizes.map((plan, prize) => {
      const losers = lost.filter((claim) => claim.prize === prize);
      const count = lostCounts?.[prize] ?? losers.length;
      return (
        losers.length > 0 &&
        phrase('night.correction.taken-back', {
          prize: namePrize(format, plan),
          winners: nameWinners(losers, count),
          count,
        })
      );
    });
    return list([mended, ...takenBack], ' ');
  });
}

function describeMending(game: AnnouncedGame, { call, was, ball }: Correction): Words {
  if (game.deck) {
    if (!ball) return phrase('night.correction.item-struck', { call, was: nameBall(game, was!) });
    const face = nameBall(game, ball);
    return was
      ? phrase('night.correction.item-replaced', { call, face, was: nameBall(game, was) })
      : phrase('night.correction.item-missed', { call, face });
  }
  if (!ball) return phrase('night.correction.struck', { call, was: was! });
  return was
    ? phrase('night.correction.replaced', { call, ball, was })
    : phrase('night.correction.missed', { call, ball });
}

/** A ball within a sentence: its number, or its face in quotes. */
export function nameBall(game: Formatted, ball: number): Words {
  return game.deck ? quoteFace(ballName(formatOf(game), ball)) : ball;
}

/** What has been corrected since the last ball. It leaves out a win that has been given back. */
export function describeCorrected(
  view: Hall & Pick<NightView, 'freshCorrections'>,
): Words | undefined {
  if (!view.freshCorrections) return undefined;
  const isGivenBack = ({ prize, serial }: Claim): boolean =>
    view.winners.some((winner) => serial && winner.prize === prize && winner.serial === serial);
  const corrections = view.corrections!.slice(-view.freshCorrections).map((correction) => {
    const lost = correction.lost.filter((claim) =>
      // An abridged list cannot tell who has a prize again.
      isAbridged(view, correction, claim.prize)
        ? countWinners(view, claim.prize) === 0
        : !isGivenBack(claim),
    );
    const lostCounts = correction.lostCounts?.map((count, prize) =>
      isAbridged(view, correction, prize)
        ? count
        : lost.filter((each) => each.prize === prize).length,
    );
    return { ...correction, lost, ...(lostCounts && { lostCounts }) };
  });
  return list(describeCorrections({ ...view, corrections }), ' ');
}

function isAbridged({ ties = [] }: Hall, { lost, lostCounts }: Correction, prize: number): boolean {
  const listed = lost.filter((claim) => claim.prize === prize).length;
  return (lostCounts?.[prize] ?? 0) > listed || ties.some((tie) => tie.prize === prize);
}

export function describeWinners(game: AnnouncedGame, prize: number): Words | undefined {
  const sharing = winnersOfPrize(game, prize);
  if (sharing.length === 0) return undefined;
  const [count, tied] = [countWinners(game, prize), countTied(game, prize)];
  const winners = nameWinners(sharing, count);
  const who = { prize: namePrize(game.format, game.prizes[prize]!), winners };
  const isUndrawn = game.undrawn?.includes(prize);
  if (game.noCaller) {
    if (isUndrawn) return phrase('night.tied-uncalled', who);
    return tied > count
      ? phrase('night.won-by-lot-uncalled', { ...who, count: tied })
      : phrase('night.won-uncalled', { ...who, count });
  }
  const values = { ...who, call: sharing[0]!.wonAt };
  if (isUndrawn) return phrase('night.tied', values);
  return tied > count
    ? phrase('night.won-by-lot', { ...values, count: tied })
    : phrase('night.won', { ...values, count });
}

/** How things stand, in a sentence. */
export function describeNight(view: Hall & Pick<NightView, 'closed' | 'interval'>): Words {
  const { closed, interval, status, game, called } = view;
  if (closed) return phrase('night.status.over');
  if (interval) return list([phrase('night.status.interval'), interval.message || false], ' ');
  if (status === 'ended') return phrase('night.status.ended', { game });
  const open = openPrizes(view);
  const won = open.flatMap((prize) => describeWinners(view, prize) ?? []);
  if (won.length > 0) return list(won, ' ');
  if (open.length === 0) return phrase('night.status.all-won');
  if (status === 'all-called' && view.deck) return phrase('night.all-items-called');
  if (status === 'all-called') return phrase('night.all-called', { balls: called.length });
  const prize = list(open.map((each) => namePrizeNow(view, each)));
  return phrase('night.status.playing', { prize });
}

/** The series code that this game's cards show, or else the one that this card does. */
export function nameSeries(hall: Hall, serial?: number): string {
  const series = serial ? seriesOfCard(hall, serial) : hall.series;
  return formatSeries(printedSeries(formatOf(hall), series));
}

export function describeCards(hall: Hall): Words {
  const series = nameSeries(hall);
  if (hall.books && countInPlay(hall) === 0)
    return phrase('night.cards.books-unsold', { series, books: hall.books });
  return hall.paperCards
    ? phrase('night.cards.in-play', { series, count: countInPlay(hall) })
    : phrase('night.cards.any', { series });
}

/** "Sold: 1-80, 95." */
export function describeSales(sold: Serials): Words {
  return sold.length > 0
    ? phrase('night.sales.some', { serials: formatSerials(sold) })
    : phrase('night.sales.none');
}
