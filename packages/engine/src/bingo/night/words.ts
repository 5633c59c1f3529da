import { counted, listed } from '../../words.ts';
import { FORMATS, type FormatId } from '../formats.ts';
import { formatSeries } from '../tickets/series.ts';
import {
  countInPlay,
  unwonPrizes,
  winnersOfPrize,
  type AnnouncedGame,
  type AnnouncedPrize,
  type Hall,
} from './hall.ts';
import { formatSerials, type Serials } from '../tickets/serials.ts';
import type { Claim } from './state.ts';

/** More winners than this are counted instead, where there is room for only a sentence. */
const MOST_NAMED = 4;

export const LAST_BALL_RULE = 'A claim must include the last ball';

export function describeRule(lastBall: boolean): string {
  return lastBall ? `${LAST_BALL_RULE}.` : 'A late claim counts.';
}

export const DIGEST_ADVICE =
  "Photograph the night's digest: it shows later that no winner or reward was changed.";

/** "Game 2 of 3 · 90-ball". A night's only game has no "of 1". */
export function nameGame({
  game,
  games = 1,
  format,
}: {
  game: number;
  games?: number;
  format: FormatId;
}): string {
  return `Game ${game}${games > 1 ? ` of ${games}` : ''} · ${FORMATS[format].title}`;
}

/** "Line (€10)". */
export function nameWithReward({ title, reward }: AnnouncedPrize): string {
  return reward ? `${title} (${reward})` : title;
}

/** A winner in a few words: "Anna (card 17)". */
export function nameWinner({ name, serial }: Claim): string {
  if (serial === undefined) return name ?? 'a card checked by eye';
  return name ? `${name} (card ${serial})` : `card ${serial}`;
}

export function nameWinners(winners: readonly Claim[]): string {
  return winners.length > MOST_NAMED ? `${winners.length} cards` : listed(winners.map(nameWinner));
}

/** What the host must tell those who had the open prize, and lost it to an earlier win. */
export function describeBeaten(beaten: readonly Claim[]): string {
  return `An earlier win has taken the prize from ${nameWinners(beaten)}.`;
}

/** For each correction, what it changed and whose wins it took back. */
export function describeCorrections({ corrections = [], prizes }: AnnouncedGame): string[] {
  return corrections.map(({ call, was, ball, lost }) => {
    const mended = was ? `was ${ball}, not ${was}` : `was ${ball}, which had been missed`;
    return sentences(
      `Correction: ${ball ? `call ${call} ${mended}` : `${was} was not drawn, so call ${call} is struck out`}.`,
      ...prizes.map(({ title }, prize) => {
        const losers = lost.filter((claim) => claim.prize === prize);
        return losers.length > 0 && `${title} is taken back from ${nameWinners(losers)}.`;
      }),
    );
  });
}

export function describeWinners(game: AnnouncedGame, prize: number): string | undefined {
  const sharing = winnersOfPrize(game, prize);
  if (sharing.length === 0) return undefined;
  const who = nameWinners(sharing);
  const verb = sharing.length > 1 ? 'shared' : 'won';
  return `${game.prizes[prize]!.title}: ${verb} by ${who} on call ${sharing[0]!.wonAt}.`;
}

export function describeGame(hall: Hall): string {
  const { status, game, prizes, prize, called } = hall;
  if (status === 'ended') return `Game ${game} has ended.`;
  const open =
    status === 'all-called'
      ? `All ${called.length} balls have been called.`
      : `Playing for: ${nameWithReward(prizes[prize]!)}.`;
  return describeWinners(hall, prize) ?? open;
}

export function describeCards(hall: Hall): string {
  const cards = hall.paperCards
    ? `${counted(countInPlay(hall), 'card')} in play`
    : 'any card can win';
  return `Series ${formatSeries(hall.series)}, ${cards}.`;
}

/** "Sold: 1-80, 95." */
export function describeSales(sold: Serials): string {
  return `Sold: ${formatSerials(sold) || 'none'}.`;
}

export function warnOfEnding(hall: Hall, unclaimed: number): string {
  const unwon = unwonPrizes(hall).map(({ title }) => title);
  return sentences(
    unwon.length > 0 && `Nobody has won: ${listed(unwon)}.`,
    unclaimed > 0 && `${hall.prizes[hall.prize]!.title}: ${describeUnclaimed(unclaimed)}.`,
    'Ending reveals the draw, so there can be no more balls or claims in this game.',
  );
}

export function warnOfClosing({ status, game, games }: Hall & { games: number }): string {
  return sentences(
    status !== 'ended' && `Game ${game} will end as it stands.`,
    games > game && `${counted(games - game, 'planned game')} will not be played.`,
    'A closed night keeps its winners and its file, but cannot be played on.',
  );
}

/** "2 cards have it, unclaimed". */
export function describeUnclaimed(cards: number): string {
  return `${counted(cards, 'card has', 'cards have')} it, unclaimed`;
}

function sentences(...wanted: readonly (string | false)[]): string {
  return wanted.filter(Boolean).join(' ');
}
