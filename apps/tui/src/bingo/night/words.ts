import {
  compareSeries,
  formatOf,
  parsePrintedSeries,
  titleOfDeck,
  type Formatted,
} from '@parlour/engine/internal/bingo';
import {
  closenessOf,
  countInPlay,
  describeNight,
  describeStanding,
  describeVerdict,
  describeWinners,
  gamesOf,
  isWaiting,
  nameGame,
  nameOpenPrize,
  namePage,
  namePrize,
  nameWithPay,
  openPrizes,
  seriesOfCard,
  unclaimedByPrize,
  unclaimedOf,
  nameEachWinner,
  winnersOfOpen,
  winnersOfPrize,
  type AnnouncedGame,
  type Dealing,
  type Hall,
  type NightView,
  type PrizeVerdict,
  type Verdict,
} from '@parlour/engine/internal/night';
import { formatCommand, shorten } from '@parlour/engine/internal/shared';
import { list, phrase, t, type Words } from '@parlour/messages';
import { hasTill } from './till-words.ts';

export const NIGHT_COMMAND = 'parlour bingo night';
export const AUDIT_COMMAND = 'parlour bingo audit';
export const JOIN_COMMAND = 'parlour join';
export const PROJECTOR_COMMAND = `${NIGHT_COMMAND} --projector`;

const MOST_SERIALS = 5;
/** The columns that a deck's title may take of a heading. */
const DECK_TITLE = 18;

/** "2 complete (16, 23), 3 cards one away", if the cards in play are known. Awarded cards are left out. */
export function describeCloseness(hall: Hall): string | undefined {
  const closeness = closenessOf(hall);
  if (!closeness) return undefined;
  const serials = unclaimedOf(hall, closeness);
  const named =
    nameUnclaimed(hall, serials.slice(0, MOST_SERIALS)) + (serials[MOST_SERIALS] ? '…' : '');
  const oneAway = t('terminal.desk.one-away', { count: closeness.oneAway });
  if (serials.length === 0) return oneAway;
  return `${t('terminal.desk.complete', { count: serials.length, serials: named })}, ${oneAway}`;
}

/** "16, 23", or among several open prizes "Corners: 16; Top line: 23". */
function nameUnclaimed(hall: Hall, unclaimed: readonly number[]): string {
  if (openPrizes(hall).length === 1) return unclaimed.join(', ');
  return unclaimedByPrize(hall, unclaimed)
    .map(({ prize, serials }) =>
      t('night.unclaimed-prize', {
        prize: namePrize(hall.format, hall.prizes[prize]!),
        unclaimed: serials.join(', '),
      }),
    )
    .join('; ');
}

/** "12 guests, 2 waiting" */
export function describeGuests(view: NightView): string {
  const waiting = view.host!.guests.filter((guest) => isWaiting(view, guest)).length;
  return t('terminal.desk.guests', { guests: view.players, waiting });
}

/** A sentence for each prize that has been won so far. */
export function describeAllWinners(view: NightView): string[] {
  return gamesOf(view).flatMap((played) =>
    played.prizes.flatMap((_, prize) => {
      const winners = describeWinners(played, prize);
      return winners ? [t('terminal.desk.winners-of-game', { game: played.game, winners })] : [];
    }),
  );
}

/** What each winner of a prize gets, if it is money. */
export function describePay(game: AnnouncedGame, prize: number): Words | undefined {
  if (winnersOfPrize(game, prize)[0]?.paid === undefined) return undefined;
  const sums = nameEachWinner(game, prize, (winner) => nameWithPay(winner, game.currency));
  return phrase('terminal.desk.pay', {
    prize: namePrize(game.format, game.prizes[prize]!),
    sums: list(sums),
  });
}

/** How a card stands on each open prize, unless one sentence will do for them all. */
export function prizesToTell({ prizes = [], objection }: Verdict): readonly PrizeVerdict[] {
  const isAlike = objection && prizes.every((each) => each.objection?.why === objection.why);
  return prizes.length < 2 || isAlike ? [] : prizes;
}

export function describeEachPrize(verdict: Verdict): Words[] {
  const prizes = prizesToTell(verdict);
  if (prizes.length === 0) return [describeVerdict(verdict)];
  return prizes.map((each) =>
    phrase('night.verdict.for-prize', {
      prize: namePrize(each.format, each),
      verdict: describeStanding(each),
    }),
  );
}

/** A game whose deck has only a title, short enough for a heading. */
function briefly<Game extends Formatted>(game: Game): Game {
  return game.deck
    ? { ...game, deck: { title: shorten(titleOfDeck(game.deck), DECK_TITLE), items: [] } }
    : game;
}

export function nameFormat(game: Formatted): Words {
  return formatOf(briefly(game)).name;
}

export function nameGameBriefly(view: NightView): Words {
  return nameGame(briefly(view));
}

/** "Game 2 of 10 · Page 2, orange". In a book, the page says more than the format. */
export function nameGameAndPage(view: NightView): Words {
  const { game, games, page } = view;
  if (!page) return nameGameBriefly(view);
  const place =
    games > 1 ? phrase('night.game-of', { game, games }) : phrase('night.game', { game });
  return list([place, namePage(page)], ' · ');
}

/** How things stand, for a screen that lists the prizes itself. */
export function describeBriefly(view: NightView): Words {
  const { open = [], status, closed, interval } = view;
  if (closed || interval || status === 'ended' || status === 'all-called' || winnersOfOpen(view)[0])
    return describeNight(view);
  const playing =
    open.length > 1
      ? phrase('night.status.playing', { prize: nameOpenPrize(view) })
      : describeNight(view);
  return list([playing, describeSkipped(view)], ' ');
}

/** "Skipped: I, N, G.", if any columns are being skipped. */
export function describeSkipped({ format, skipped, status }: Hall): Words | undefined {
  if (!skipped || status === 'ended') return undefined;
  const columns = skipped.map((column) => {
    const { letter, low, high } = formatOf(format).columns[column]!;
    return letter || `${low}–${high}`;
  });
  return phrase('terminal.desk.skipped', { columns: list(columns, ', ') });
}

/** The cards to reckon a game's length by. Until the till has sold any, they are those printed. */
export function countExpected(view: NightView): number {
  return countInPlay(view) || (hasTill(view) ? view.till!.books + view.till!.cards : 0);
}

/** How a card should begin under a series code. In a book, that depends on the game's page. */
export function compareCard(game: Dealing & Formatted, serial: number = 1): Words[] {
  const code = parsePrintedSeries(formatOf(game), game.series);
  if (!code.ok) return [code.problem];
  return compareSeries(game, code.value, serial, (series) =>
    seriesOfCard({ ...game, series }, serial),
  );
}

export function describeLinks(link: string): string[] {
  return [
    t('terminal.desk.guests-link', { link }),
    t('terminal.desk.projector-link', { link: `${link}/projector` }),
  ];
}

/** The command that writes a saved night's files, with their names left to fill in. */
export function commandForFiles(id: string): string {
  const file = t('terminal.desk.operand.file');
  return formatCommand({
    path: ['bingo', 'night'],
    options: { resume: id, export: file, winners: file },
  });
}

export function commandForRoom(link: string): string {
  return formatCommand({ path: ['bingo', 'night'], options: { server: link } });
}

/** What to do with a room's recovery code. */
export function describeRecovery(link: string): string[] {
  return [
    t('terminal.moving.note-it'),
    t('screen.recovery.needs-server'),
    t('terminal.moving.use-it', { link }),
    `${commandForRoom(link)} --recover ${t('terminal.desk.operand.code')}`,
  ];
}
