import { integerBelow } from '@parlour/rng/integers';
import type { Seed } from '@parlour/rng/seed';
import { openStream } from '@parlour/rng/stream';
import { drawBalls } from '../draw.ts';
import { formatOf } from '../format-of.ts';
import type { Format } from '../formats.ts';
import { patternOf } from '../odds/question.ts';
import { standingOf } from '../tickets/card.ts';
import { dealTickets } from '../tickets/deal.ts';
import type { Ticket } from '../tickets/ticket.ts';
import type { RaceConfig, Sharpness } from './config.ts';

/** The rules have no clock: time is a count of beats, and the first ball comes on beat 1. */
export const BEATS_PER_BALL = 4;

/** Everything about a race, the balls to come and the rivals' cards included. */
export interface RaceState {
  readonly config: RaceConfig;
  readonly seed: Seed;
  readonly draw: readonly number[];
  readonly tickets: readonly Ticket[];
  readonly rivals: readonly Rival[];
  readonly beat: number;
  /** The balls that the player has marked on each card, rightly or not. */
  readonly marks: readonly (readonly number[])[];
  /** After a false call, the turn on which the player comes back. */
  readonly backOn: number;
  readonly winner?: 'player' | number;
}

export interface Rival {
  readonly tickets: readonly Ticket[];
  /** Every ball with the time at which it is marked, in that order. Times fall between beats. */
  readonly marking: readonly { readonly ball: number; readonly at: number }[];
  /** The time of the mark that completes a card. */
  readonly callsAt: number;
}

/** The beats that a rival takes to mark a ball. Saves depend on these: they must never change. */
const REACTIONS: Readonly<Record<Sharpness, readonly [least: number, most: number]>> = {
  sleepy: [4, 12],
  alert: [2, 6],
  sharp: [1, 3],
};

/** Reactions are drawn this finely, so that two rivals all but never call together. */
const PARTS_OF_A_BEAT = 1024;

export function startRace(config: RaceConfig, seed: Seed): RaceState {
  const format = formatOf(config);
  const draw = drawBalls(format, seed, format.balls);
  const stride = strideOf(format, config);
  const series = dealTickets(format, seed, stride * (config.rivals + 1)).map(({ rows }) => rows);
  const handOf = (seat: number): Ticket[] =>
    series.slice(seat * stride, seat * stride + config.cards);
  const rivals = Array.from({ length: config.rivals }, (_, rival) => {
    const tickets = handOf(rival + 1);
    const marking = markingOf(draw, config.sharpness, seed, rival);
    const balls = marking.map(({ ball }) => ball);
    const wins = tickets.map((ticket) => standingOf(ticket, patternOf(config), balls).wonAt!);
    return { tickets, marking, callsAt: marking[Math.min(...wins) - 1]!.at };
  });
  const tickets = handOf(0);
  return { config, seed, draw, tickets, rivals, beat: 0, marks: tickets.map(() => []), backOn: 0 };
}

/** How many serials each seat takes. On 90 balls, everyone's cards come from a strip of their own. */
export function strideOf(format: Format, { cards }: Pick<RaceConfig, 'cards'>): number {
  return format.strip ?? cards;
}

/** The beat on which a call, counted from 1, is made. */
export function beatOf(call: number): number {
  return (call - 1) * BEATS_PER_BALL + 1;
}

/** The number of the call being played. It runs on past the last ball, until someone calls Bingo. */
export function turnOf({ beat }: RaceState): number {
  return Math.ceil(beat / BEATS_PER_BALL);
}

/** The balls so far, with one whose answer is not yet shown. */
export function drawnIn(state: RaceState): number[] {
  return state.draw.slice(0, turnOf(state));
}

function markingOf(
  draw: readonly number[],
  sharpness: Sharpness,
  seed: Seed,
  rival: number,
): Rival['marking'] {
  const stream = openStream(seed, `race/rival/${rival}`);
  const [least, most] = REACTIONS[sharpness];
  const reaction = (): number =>
    most - integerBelow(stream, (most - least) * PARTS_OF_A_BEAT) / PARTS_OF_A_BEAT;
  return draw
    .map((ball, index) => ({ ball, at: beatOf(index + 1) + reaction() }))
    .sort((a, b) => a.at - b.at);
}
