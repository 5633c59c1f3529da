import { inEnglish, list, phrase, type Words } from '@parlour/messages';
import type { Game } from '../game.ts';
import { fail, ok, type Result } from '../result.ts';
import { quoted } from '../words.ts';
import { formatOf } from './format-of.ts';
import { markCard, toGo, type Card } from './tickets/card.ts';
import { parseBingoConfig, prizesOf, type BingoConfig } from './config.ts';
import { dealTicket } from './tickets/deal.ts';
import { drawBalls } from './draw.ts';
import { ballName, type Prize } from './formats.ts';
import type { Ticket } from './tickets/ticket.ts';
import { namePrize } from './words.ts';

/** Everything about a game, the balls still to come included. */
export interface BingoState {
  readonly config: BingoConfig;
  readonly ticket: Ticket;
  readonly draw: readonly number[];
  readonly calls: number;
}

/** A move's text: `call` brings the next ball, and `call all` the rest. */
export type BingoCall = 'call' | 'call all';

export const CALL_ALL: BingoCall = 'call all';

export interface BingoMove {
  readonly kind: 'call' | 'call-all';
}

/** What the player sees of a game. */
export interface BingoView extends BingoConfig {
  readonly ticket: Ticket;
  readonly card: Card;
  /** The balls so far, in call order. */
  readonly called: readonly number[];
  /** The last ball, whether the ticket holds it, and the titles of the prizes that it won. */
  readonly latest?: {
    readonly ball: number;
    readonly name: string;
    readonly isHit: boolean;
    readonly wins: readonly string[];
  };
  readonly hasWon: boolean;
  /** How the game ended. */
  readonly message?: string;
}

/** One ticket under one draw. The ticket is the seed's first, so it also plays in its lottery. */
export const bingoGame: Game<BingoConfig, BingoState, BingoMove, BingoView> = {
  id: 'bingo',
  version: 1,
  dropsUnbegun: true,
  parseConfig: parseBingoConfig,
  start: (config, seed) => ({
    config,
    ticket: dealTicket(formatOf(config), seed),
    draw: drawBalls(formatOf(config), seed, config.balls),
    calls: 0,
  }),
  parseMove: (text) =>
    text === 'call' || text === CALL_ALL
      ? ok({ kind: text === 'call' ? 'call' : 'call-all' })
      : fail('unknown-move', phrase('bingo.unknown-move', { given: quoted(text) })),
  apply(state, move): Result<BingoState> {
    if (isOver(state)) return fail('game-over', phrase('bingo.game-over'));
    return ok({ ...state, calls: move.kind === 'call' ? state.calls + 1 : state.draw.length });
  },
  view,
  isOver,
};

function view(state: BingoState): BingoView {
  const { config, ticket, draw, calls } = state;
  const format = formatOf(config);
  const called = draw.slice(0, calls);
  const card = markCard(format, ticket, called, prizesOf(config));
  const ball = called.at(-1);
  const latest = ball !== undefined && {
    ball,
    name: ballName(format, ball),
    isHit: ticket.some((row) => row.includes(ball)),
    wins: latestPrizes({ ...config, card, called }).map(({ title }) => title),
  };
  return {
    ...config,
    ticket,
    card,
    called,
    hasWon: card.prizes.some(({ won }) => won),
    ...(latest && { latest }),
    ...(isOver(state) && { message: inEnglish(describeOutcome({ ...config, card })) }),
  };
}

function isOver({ draw, calls }: BingoState): boolean {
  return calls === draw.length;
}

/** The prizes that the last ball won. */
export function latestPrizes(view: BingoConfig & Pick<BingoView, 'card' | 'called'>): Prize[] {
  return prizesOf(view).filter((_, index) => view.card.prizes[index]!.wonAt === view.called.length);
}

/** How a game that is over came out. */
export function describeOutcome(view: BingoConfig & Pick<BingoView, 'card'>): Words {
  const standings = view.card.prizes;
  const names = prizesOf(view).map(namePrize);
  const won = names.filter((_, index) => standings[index]!.won);
  if (won.length > 0) return phrase('bingo.outcome.won', { prizes: list(won) });
  const near = standings.findIndex((standing) => toGo(standing) === 1);
  if (near < 0) return phrase('bingo.outcome.no-prize');
  const [standing, prize] = [standings[near]!, names[near]!];
  return standing.needsAny
    ? phrase('bingo.outcome.one-short', { prize })
    : phrase('bingo.outcome.close', { ball: standing.needs[0]!, prize });
}
