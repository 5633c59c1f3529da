import type { Seed } from '@parlour/rng/seed';
import type { FormatId } from '../formats.ts';
import type { Pattern } from '../patterns/pattern.ts';
import type { PrizePlan } from './config.ts';
import { prizeOf } from './prize.ts';
import {
  countSerials,
  hasSerial,
  mergeSerials,
  withoutSerials,
  type Serials,
} from '../tickets/serials.ts';
import { announceClaim, lowestPhoneCard, winnersOf } from './state.ts';
import type { Claim, Correction, GameState, Guest, LateCards, NightState } from './state.ts';
import { announceTitle, type NightTitle } from './title.ts';

/** A prize as it is announced. */
export interface AnnouncedPrize extends PrizePlan {
  /** In English. */
  readonly title: string;
}

/** All that the hall has been told about one game. */
export interface AnnouncedGame {
  /** Counted from 1. */
  readonly game: number;
  readonly format: FormatId;
  readonly prizes: readonly AnnouncedPrize[];
  /** After `all-called`, claims can still be made until the host ends the game. */
  readonly status: 'ready' | 'calling' | 'all-called' | 'ended';
  readonly commitment: string;
  /** What the audience mixed into the draw; often nothing. */
  readonly words: string;
  /** Revealed when the game ends. */
  readonly drawSeed?: Seed;
  /** Whether any ball came from a real drum, which makes the draw unverifiable. */
  readonly byHand: boolean;
  /** The balls so far, in call order. */
  readonly called: readonly number[];
  /** The drum's calls that were mended, if any, in the order that they were. */
  readonly corrections?: readonly Correction[];
  /** In the order of the prizes. Several for one prize share it. */
  readonly winners: readonly Claim[];
}

/** What everyone knows about the night and its present game. It is enough to judge a claim. */
export interface Hall extends AnnouncedGame, NightTitle {
  readonly series: Seed;
  readonly lastBall: boolean;
  /** The prize being played for, as an index into `prizes`. */
  readonly prize: number;
  /** The ones sold, or else the ones printed. If neither is known, any paper card may win. */
  readonly paperCards?: Serials;
  /** The cards of the guests who have not been removed. */
  readonly phoneCards: Serials;
  /** The serials from this one on were dealt to phones, so none of them is on paper. */
  readonly phonesFrom?: number;
  readonly late: readonly LateCards[];
  /** The late cards that play only from the next game. */
  readonly waiting: Serials;
}

export function announce(game: GameState): AnnouncedGame {
  const { number, plan, commitment, words, drawSeed, byHand, called, begun, ended, order } = game;
  const { format } = plan;
  const underWay = called.length === order.length ? 'all-called' : 'calling';
  return {
    game: number,
    format,
    prizes: plan.prizes.map((prize) => ({
      ...prize,
      title: prizeOf(format, prize.pattern).title,
    })),
    status: ended ? 'ended' : begun ? underWay : 'ready',
    commitment,
    words,
    ...(ended && { drawSeed }),
    byHand,
    called,
    ...(game.corrections.length > 0 && { corrections: game.corrections }),
    winners: winnersOf(game).map(announceClaim),
  };
}

export function hallOf(state: NightState): Hall {
  const { title, series, game, phoneCards } = state;
  const paperCards = paperCardsOf(state);
  const phonesFrom = lowestPhoneCard(state);
  return {
    ...announceTitle(title),
    series,
    lastBall: game.lastBall,
    ...announce(game),
    prize: game.prize,
    ...(paperCards && { paperCards }),
    phoneCards,
    ...(phonesFrom && { phonesFrom }),
    late: game.late,
    waiting: game.ended ? [] : game.waiting,
  };
}

/** `undefined` if unknown. A room with guests has none unless its host has mentioned some. */
function paperCardsOf({ sold, cards, guests, hasGivenSeries }: NightState): Serials | undefined {
  if (sold) return sold;
  if (cards > 0) return [[1, cards]];
  return guests.length > 0 && !hasGivenSeries ? [] : undefined;
}

/** Every card that is known to be in play, on paper or on a phone. */
export function cardsInPlay({ paperCards = [], phoneCards, waiting }: Hall): Serials {
  return mergeSerials([...paperCards, ...withoutSerials(phoneCards, waiting)]);
}

/** Whether a guest came late, and has not been let into this game. */
export function isWaiting({ waiting }: Hall, { serials }: Guest): boolean {
  return hasSerial(waiting, serials[0]!);
}

export function countInPlay(hall: Hall): number {
  return countSerials(cardsInPlay(hall));
}

export function patternOfPrize({ format, prizes }: AnnouncedGame, prize: number): Pattern {
  return prizeOf(format, prizes[prize]!.pattern).pattern;
}

export function winnersOfPrize({ winners }: AnnouncedGame, prize: number): Claim[] {
  return winners.filter((winner) => winner.prize === prize);
}

/** A card's win of the open prize, if it has been awarded. */
export function winOf(hall: Hall, serial: number): Claim | undefined {
  return winnersOfPrize(hall, hall.prize).find((winner) => winner.serial === serial);
}

export function unwonPrizes(game: AnnouncedGame): AnnouncedPrize[] {
  return game.prizes.filter((_, prize) => winnersOfPrize(game, prize).length === 0);
}
