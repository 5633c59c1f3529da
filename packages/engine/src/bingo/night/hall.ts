import type { Seed } from '@parlour/rng/seed';
import { onceEach } from '../../kept.ts';
import { hasAnswer, questionOf } from '../decks/deck.ts';
import { formatOf } from '../format-of.ts';
import { columnOf } from '../formats.ts';
import type { Pattern } from '../patterns/pattern.ts';
import {
  countSerials,
  hasSerial,
  listSerials,
  mergeSerials,
  sharedSerials,
  withoutSerials,
  type Serials,
} from '../tickets/serials.ts';
import { announce, type AnnouncedGame, type AnnouncedPrize, type Winner } from './announce.ts';
import { skippedColumns } from './next-ball.ts';
import { isTogether } from './plan.ts';
import { prizeOf } from './prize.ts';
import { entriesOf } from './roll.ts';
import {
  cardsOfClaim,
  countPrinted,
  holderOf,
  isPriced,
  lowestPhoneCard,
  serialsOf,
} from './state.ts';
import type { GameState, Guest, LateCards, NightState } from './state.ts';
import { buyersOf } from './takings/ledger.ts';
import { announceTitle, type NightTitle } from './title.ts';
import type { NightView } from './view.ts';
import { openPrizesOf } from './winners.ts';

/** What everyone knows about the night and its present game. It is enough to judge a claim. */
export interface Hall extends AnnouncedGame, NightTitle {
  readonly series: Seed;
  readonly lastBall: boolean;
  /** The prize being played for, or the first of several, as an index into `prizes`. */
  readonly prize: number;
  /** All that can be claimed, if the game's prizes are open at once. */
  readonly open?: readonly number[];
  /** Set if some of the deck's items are asked or played, so that players work out what to mark. */
  readonly isQuiz?: true;
  /** The questions that have not been answered yet, in order. A song's is empty. */
  readonly asked?: readonly string[];
  /** While none is open: the question that the last ball answered, if it had one. */
  readonly question?: string;
  /** The columns, from 0, that are not being drawn from. */
  readonly skipped?: readonly number[];
  /** How many books there are, if any. They are the serials from 1. */
  readonly books?: number;
  /** The cards of each known holder, if a prize needs two. Only those who judge claims get this. */
  readonly holdings?: readonly Serials[];
  /** The ones sold, or else the ones printed. If neither is known, any paper card may win. */
  readonly paperCards?: Serials;
  /** The cards of the guests who have not been removed. */
  readonly phoneCards: Serials;
  /** The serials from this one on were dealt to phones, so none of them is on paper. */
  readonly phonesFrom?: number;
  readonly late: readonly LateCards[];
  /** The late cards that play only from the next game. */
  readonly waiting: Serials;
  /** The phones' cards that have a price, and play once the door has sold them. */
  readonly unpaid?: Serials;
}

/** Nobody marks more cards than this. A larger sale under one name is a club's, with many holders. */
const MOST_HELD = 24;

/**
 * The whole hall, or else one that is enough to judge `cards` and to tell their holders how they
 * stand. That one takes no longer to make, and is no larger, however many play or win.
 */
export function hallOf(state: NightState, cards?: readonly number[]): Hall {
  const { title, series, books, game, phoneCards } = state;
  const open = isTogether(game.plan) ? openPrizesOf(game) : undefined;
  const skipped = skippedColumns(game);
  const unpaid = isPriced(state) ? withoutSerials(phoneCards, state.phonesSold) : [];
  const paperCards = paperCardsOf(state);
  const phonesFrom = lowestPhoneCard(state);
  const holdings = game.plan.prizes.some(({ twoCards }) => twoCards) && holdingsOf(state, cards);
  const held = cards && holdings ? [...cards, ...holdings.flatMap(listSerials)] : cards;
  return {
    ...announceTitle(title),
    series,
    lastBall: game.lastBall,
    ...announce(game, state, held),
    prize: open ? (open[0] ?? game.plan.prizes.length - 1) : game.prize,
    ...(open && { open }),
    ...(!game.plan.noCaller && game.plan.deck?.items.some(hasAnswer) && { isQuiz: true }),
    ...questionsOf(game),
    ...(skipped.length > 0 && { skipped }),
    ...(books > 0 && { books }),
    ...(holdings && { holdings }),
    ...(paperCards && { paperCards }),
    phoneCards,
    ...(phonesFrom && { phonesFrom }),
    late: game.late,
    waiting: game.ended ? [] : game.waiting,
    ...(unpaid.length > 0 && { unpaid }),
  };
}

function questionsOf(game: GameState): Pick<Hall, 'asked' | 'question'> {
  const { plan, called, hidden, commitment } = game;
  const latest = called.slice(-Math.max(hidden, 1));
  const items = latest.flatMap((ball) => plan.deck?.items[ball - 1] ?? []);
  const asked = items.map((item) => questionOf(item, commitment));
  if (hidden > 0) return { asked };
  return items[0]?.questions && !plan.noCaller ? { question: asked[0]! } : {};
}

/** `undefined` if unknown. A room with guests has none unless its host has mentioned some. */
function paperCardsOf(state: NightState): Serials | undefined {
  const { sold, guests, hasGivenSeries } = state;
  if (sold ?? isPriced(state)) return sold ?? [];
  if (countPrinted(state) > 0) return [[1, countPrinted(state)]];
  return guests.length > 0 && !hasGivenSeries ? [] : undefined;
}

const buyersIn = onceEach(buyersOf);

/** Everyone's, or else those of the holders of `cards`. */
function holdingsOf({ ledger, guests }: NightState, cards?: readonly number[]): Serials[] {
  const holders = cards ? entriesOf(guests, cards) : guests;
  const wanted = cards && [...cards, ...holders.flatMap(({ serials }) => serials)];
  const bought = buyersIn(ledger)
    .map(({ serials }) => serials)
    .filter((held) => wanted?.some((card) => hasSerial(held, card)) ?? true);
  return [...bought.filter((held) => countSerials(held) <= MOST_HELD), ...holders.map(serialsOf)];
}

/** The guest who has a card, or else its buyer. */
export function nameOfHolder(state: NightState, serial: number): string | undefined {
  const holder =
    holderOf(state, serial) ??
    buyersIn(state.ledger).find(({ serials }) => hasSerial(serials, serial));
  return holder?.name;
}

/** The prizes that can be claimed now, as indexes into `prizes`. */
export function openPrizes({ open, prize }: Hall): readonly number[] {
  return open ?? [prize];
}

/** Whether an open prize takes two cards of one holder. */
export function needsPair(hall: Hall): boolean {
  return openPrizes(hall).some((prize) => hall.prizes[prize]!.twoCards);
}

/** Every card that is known to be in play, on paper or on a phone. */
export function cardsInPlay({ paperCards = [], phoneCards, waiting, unpaid = [] }: Hall): Serials {
  return mergeSerials([
    ...paperCards,
    ...withoutSerials(withoutSerials(phoneCards, waiting), unpaid),
  ]);
}

/** Those of a guest's cards that have still to be paid for. */
export function unpaidOf({ unpaid = [] }: Hall, guest: Guest): Serials {
  return sharedSerials(serialsOf(guest), unpaid);
}

/** Whether a guest came late, and has not been let into this game. */
export function isWaiting({ waiting }: Hall, { serials }: Guest): boolean {
  return hasSerial(waiting, serials[0]!);
}

/** How many calls the game can run to: those made, and the balls left in the columns that are drawn from. */
export function countBalls({ format: id, called, skipped = [] }: Hall): number {
  const format = formatOf(id);
  return Array.from({ length: format.balls }, (_, at) => at + 1).filter(
    (ball) => !skipped.includes(columnOf(format, ball)) || called.includes(ball),
  ).length;
}

/** How many calls have been made, those that wait for their answers included. */
export function countCalls({ called, asked = [] }: Hall): number {
  return called.length + asked.length;
}

/** How many cards' claims wait, listed or not. */
export function countShouts({
  shouts = [],
  allShouts,
}: Pick<NightView, 'shouts' | 'allShouts'>): number {
  return allShouts?.count ?? shouts.length;
}

export function countInPlay(hall: Hall): number {
  return countSerials(cardsInPlay(hall));
}

export function patternOfPrize({ format, prizes }: AnnouncedGame, prize: number): Pattern {
  return prizeOf(format, prizes[prize]!.pattern).pattern;
}

export function winnersOfPrize({ winners }: AnnouncedGame, prize: number): Winner[] {
  return winners.filter((winner) => winner.prize === prize);
}

/** How many hold a prize, listed or not. */
export function countWinners(game: AnnouncedGame, prize: number): number {
  const isByLot = game.outdrawn?.some((claim) => claim.prize === prize);
  return isByLot ? 1 : countTied(game, prize);
}

/** The same with any who lost it by lot. */
export function countTied({ ties, winners, outdrawn = [] }: AnnouncedGame, prize: number): number {
  const isFor = (each: { prize: number }): boolean => each.prize === prize;
  return ties?.find(isFor)?.count ?? [...winners, ...outdrawn].filter(isFor).length;
}

/** The winners of the prizes that are still open. */
export function winnersOfOpen(hall: Hall): Winner[] {
  return hall.winners.filter(({ prize }) => openPrizes(hall).includes(prize));
}

/** A card's win of an open prize, if it has been awarded. */
export function winOf(hall: Hall, serial: number): Winner | undefined {
  return winnersOfOpen(hall).find((winner) => cardsOfClaim(winner).includes(serial));
}

export function unwonPrizes(game: AnnouncedGame): AnnouncedPrize[] {
  return game.prizes.filter((_, prize) => winnersOfPrize(game, prize).length === 0);
}
