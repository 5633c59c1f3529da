import { prizesOf } from '../config.ts';
import { facesOf, hasAnswer, questionOf, type Song } from '../decks/deck.ts';
import { formatOf } from '../format-of.ts';
import { patternOf } from '../odds/question.ts';
import { maskOfCells, type Mask, type Pattern } from '../patterns/pattern.ts';
import { markCard, standingOf, toGo, type Card } from '../tickets/card.ts';
import type { Ticket } from '../tickets/ticket.ts';
import { RIVALS, type RaceConfig, type RivalName } from './config.ts';
import { resultOf, type RaceResult } from './result.ts';
import { beatOf, drawnIn, turnOf, type RaceState } from './state.ts';

/** What the player sees of a race. Its deck has only the faces. */
export interface RaceView extends RaceConfig {
  /** How many balls have come. */
  readonly calls: number;
  /** How many beats have passed since the race began. */
  readonly beat: number;
  /** How many are left before the next ball. */
  readonly beatsLeft: number;
  /** The balls in call order, without one that is being asked. */
  readonly called: readonly number[];
  /** The latest call, if the player must work out its ball. */
  readonly asking?: Asking;
  /** The question that the last of `called` answered. */
  readonly answered?: string;
  /** The player's cards with the player's marks, right or wrong. */
  readonly hand: readonly Card[];
  /** For each of those cards, the cells of which any one would complete its marks. */
  readonly lacking: readonly Mask[];
  /** The player and then each rival, by their own marks. */
  readonly runners: readonly Runner[];
  /** How many marks a blank card is from the pattern. */
  readonly distance: number;
  /** After a false call, how many balls must come before the player is back. Otherwise 0. */
  readonly sitsOut: number;
  readonly result?: RaceResult;
}

export interface Asking {
  /** Empty for a song alone. */
  readonly question: string;
  readonly song?: Song;
}

export interface Runner {
  readonly name: 'player' | RivalName;
  readonly toGo: number;
}

export function viewRace(state: RaceState): RaceView {
  const { config, seed, beat, tickets, marks, rivals, winner } = state;
  const [format, pattern] = [formatOf(config), patternOf(config)];
  const [drawn, turn] = [drawnIn(state), turnOf(state)];
  const askingFor = (ball: number | undefined): Asking | undefined => {
    const item = ball && config.deck?.items[ball - 1];
    if (!item || !hasAnswer(item)) return undefined;
    return { question: questionOf(item, seed), ...(item.song && { song: item.song }) };
  };
  const asking = winner === undefined ? askingFor(state.draw[turn - 1]) : undefined;
  const called = asking ? drawn.slice(0, -1) : drawn;
  const answered = askingFor(called.at(-1))?.question;
  const nearest = (hand: readonly Ticket[], marksOn: (card: number) => readonly number[]): number =>
    Math.min(...hand.map((ticket, card) => toGo(standingOf(ticket, pattern, marksOn(card)))));
  const others = rivals.map(({ tickets: hand, marking, callsAt }, rival): Runner => {
    const now = rival === winner ? callsAt : beat;
    const marked = marking.filter(({ at }) => at <= now).map(({ ball }) => ball);
    return { name: RIVALS[rival]!, toGo: nearest(hand, () => marked) };
  });
  // A card lights up only once its Bingo has been called.
  const prizes = winner === 'player' ? prizesOf(config) : [];
  return {
    ...config,
    ...(config.deck && { deck: facesOf(config.deck) }),
    calls: drawn.length,
    beat,
    beatsLeft: beatOf(turn + 1) - beat,
    called,
    ...(asking && { asking }),
    ...(answered && { answered }),
    hand: tickets.map((ticket, card) => markCard(format, ticket, marks[card]!, prizes)),
    lacking: tickets.map((ticket, card) => lackingOn(ticket, pattern, marks[card]!)),
    runners: [{ name: 'player', toGo: nearest(tickets, (card) => marks[card]!) }, ...others],
    distance: nearest(tickets, () => []),
    sitsOut: winner === undefined ? Math.max(0, state.backOn - turn) : 0,
    ...(winner !== undefined && { result: resultOf(state, winner) }),
  };
}

function lackingOn(ticket: Ticket, pattern: Pattern, marks: readonly number[]): Mask {
  if (toGo(standingOf(ticket, pattern, marks)) !== 1) return 0;
  const completes = (ball: number): boolean => standingOf(ticket, pattern, [...marks, ball]).won;
  return maskOfCells(ticket.flat().flatMap((ball, cell) => (ball && completes(ball) ? cell : [])));
}
