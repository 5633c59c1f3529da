import type { Seed } from '@parlour/rng/seed';
import type { Game } from '../game.ts';
import { fieldsOf } from '../input.ts';
import { fail, ok, type Result } from '../result.ts';
import type { Invitation } from '../share.ts';
import { listed, quote } from '../words.ts';
import { markCard, type Card } from './card.ts';
import { dealTicket } from './deal.ts';
import { drawBalls, parseBallCount } from './draw.ts';
import { FORMATS, parseFormat, type FormatId } from './formats.ts';
import type { Ticket } from './ticket.ts';

/** The settings of one game. */
export interface BingoConfig {
  readonly format: FormatId;
  /** How many balls are drawn. */
  readonly balls: number;
}

/** Everything about a game, the balls still to come included. */
export interface BingoState {
  readonly format: FormatId;
  readonly ticket: Ticket;
  readonly draw: readonly number[];
  readonly calls: number;
}

/** `call` brings the next ball, and `call all` the rest. A move is its own text. */
export type BingoMove = 'call' | 'call all';

/** What the player sees of a game. */
export interface BingoView extends BingoConfig {
  readonly ticket: Ticket;
  readonly card: Card;
  /** The balls so far, in call order. */
  readonly called: readonly number[];
  /** How the game ended. */
  readonly message?: string;
}

/** One ticket under one draw. The ticket is the seed's first, so it also plays in its lottery. */
export const bingoGame: Game<BingoConfig, BingoState, BingoMove, BingoView> = {
  id: 'bingo',
  version: 1,
  parseConfig(input) {
    const fields = fieldsOf(input);
    const format = parseFormat(fields.format);
    if (!format.ok) return format;
    const balls = parseBallCount(format.value, fields.balls);
    return balls.ok ? ok({ format: format.value.id, balls: balls.value }) : balls;
  },
  start: ({ format, balls }, seed) => ({
    format,
    ticket: dealTicket(FORMATS[format], seed),
    draw: drawBalls(FORMATS[format], seed, balls),
    calls: 0,
  }),
  parseMove: (text) =>
    text === 'call' || text === 'call all'
      ? ok(text)
      : fail('unknown-move', `${quote(text)} is not a move in Bingo.`),
  apply(state, move): Result<BingoState> {
    if (isOver(state)) return fail('game-over', 'Every ball has been drawn; start a new game.');
    return ok({ ...state, calls: move === 'call' ? state.calls + 1 : state.draw.length });
  },
  view(state) {
    const { format, ticket, draw, calls } = state;
    const called = draw.slice(0, calls);
    const card = markCard(FORMATS[format], ticket, called);
    const ending = isOver(state) && { message: describeEnding(card) };
    return { format, balls: draw.length, ticket, card, called, ...ending };
  },
  isOver,
};

/** The link or command that gives someone else this game. */
export function bingoInvitation({ format, balls }: BingoConfig, seed: Seed): Invitation {
  const options = {
    ...(balls !== FORMATS[format].usualDraw && { balls: String(balls) }),
    seed,
  };
  return { path: ['bingo'], options };
}

function isOver({ draw, calls }: BingoState): boolean {
  return calls === draw.length;
}

function describeEnding({ prizes }: Card): string {
  const won = prizes.filter(({ won }) => won).map(({ title }) => `the ${title.toLowerCase()}`);
  if (won.length > 0) return `Bingo! You won ${listed(won)}.`;
  const near = prizes.find(({ needs }) => needs.length === 1);
  if (near) return `So close: ${near.needs[0]} would have won the ${near.title.toLowerCase()}.`;
  return 'No prize this time.';
}
