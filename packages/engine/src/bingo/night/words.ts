import { list, phrase, type Words } from '@parlour/messages';
import { FORMATS, type FormatId } from '../formats.ts';
import { formatSerials, type Serials } from '../tickets/serials.ts';
import { formatSeries } from '../tickets/series.ts';
import type { PrizePlan } from './config.ts';
import { countInPlay, winnersOfPrize, type AnnouncedGame, type Hall } from './hall.ts';
import { prizeOf } from './prize.ts';
import type { Claim } from './state.ts';
import type { NightView } from './view.ts';

/** More winners than this are counted instead, where there is room for only a sentence. */
const MOST_NAMED = 4;

/** The rule as a label. {@link describeRule} has it as a sentence. */
export const LAST_BALL_RULE = phrase('night.rule.label');

export function describeRule(lastBall: boolean): Words {
  return lastBall ? phrase('night.rule.last-ball') : phrase('night.rule.late-counts');
}

export const DIGEST_ADVICE = phrase('night.digest-advice');

/** "Game 2 of 3 · 90-ball". A night's only game has no "of 1". */
export function nameGame({
  game,
  games = 1,
  format,
}: {
  game: number;
  games?: number;
  format: FormatId;
}): Words {
  const place =
    games > 1 ? phrase('night.game-of', { game, games }) : phrase('night.game', { game });
  return list([place, FORMATS[format].name], ' · ');
}

/** "Full house". One pattern has other names in other formats. */
export function namePrize(format: FormatId, { pattern }: PrizePlan): Words {
  return prizeOf(format, pattern).name;
}

/** The name of the prize that is being played for. */
export function nameOpenPrize({ format, prizes, prize }: Hall): Words {
  return namePrize(format, prizes[prize]!);
}

/** "Line (€10)". */
export function nameWithReward(format: FormatId, plan: PrizePlan): Words {
  const [prize, { reward }] = [namePrize(format, plan), plan];
  return reward ? phrase('night.prize-with-reward', { prize, reward }) : prize;
}

/** A winner in a few words: "Anna (card 17)". */
export function nameWinner({ name, serial }: Claim): Words {
  if (serial === undefined) return name ?? phrase('night.winner.by-eye');
  return name
    ? phrase('night.winner.named', { name, serial })
    : phrase('night.winner.card', { serial });
}

export function nameWinners(winners: readonly Claim[]): Words {
  return winners.length > MOST_NAMED
    ? phrase('night.winner.many', { count: winners.length })
    : list(winners.map(nameWinner));
}

/** For each correction, what it changed and whose wins it took back. */
export function describeCorrections({ corrections = [], format, prizes }: AnnouncedGame): Words[] {
  return corrections.map(({ call, was, ball, lost }) => {
    const mended = !ball
      ? phrase('night.correction.struck', { call, was: was! })
      : was
        ? phrase('night.correction.replaced', { call, ball, was })
        : phrase('night.correction.missed', { call, ball });
    const takenBack = prizes.map((plan, prize) => {
      const losers = lost.filter((claim) => claim.prize === prize);
      return (
        losers.length > 0 &&
        phrase('night.correction.taken-back', {
          prize: namePrize(format, plan),
          winners: nameWinners(losers),
          count: losers.length,
        })
      );
    });
    return list([mended, ...takenBack], ' ');
  });
}

/** What has been corrected since the last ball. It leaves out a win that has been given back. */
export function describeCorrected(
  view: Hall & Pick<NightView, 'freshCorrections'>,
): Words | undefined {
  if (!view.freshCorrections) return undefined;
  const isLost = ({ prize, serial }: Claim): boolean =>
    !serial || !view.winners.some((winner) => winner.prize === prize && winner.serial === serial);
  const corrections = view
    .corrections!.slice(-view.freshCorrections)
    .map((correction) => ({ ...correction, lost: correction.lost.filter(isLost) }));
  return list(describeCorrections({ ...view, corrections }), ' ');
}

export function describeWinners(game: AnnouncedGame, prize: number): Words | undefined {
  const sharing = winnersOfPrize(game, prize);
  if (sharing.length === 0) return undefined;
  return phrase('night.won', {
    prize: namePrize(game.format, game.prizes[prize]!),
    count: sharing.length,
    winners: nameWinners(sharing),
    call: sharing[0]!.wonAt,
  });
}

/** How things stand, in a sentence. */
export function describeNight(view: Hall & Pick<NightView, 'closed'>): Words {
  const { closed, status, game, format, prizes, prize, called } = view;
  if (closed) return phrase('night.status.over');
  if (status === 'ended') return phrase('night.status.ended', { game });
  const open =
    status === 'all-called'
      ? phrase('night.all-called', { balls: called.length })
      : phrase('night.status.playing', { prize: nameWithReward(format, prizes[prize]!) });
  return describeWinners(view, prize) ?? open;
}

export function describeCards(hall: Hall): Words {
  const series = formatSeries(hall.series);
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
