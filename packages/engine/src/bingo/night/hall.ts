import type { Seed } from '@parlour/rng/seed';
import { prizesOf } from '../config.ts';
import type { FormatId } from '../formats.ts';
import type { Pattern } from '../patterns.ts';
import type { PrizePlan } from './config.ts';
import { countSerials, mergeSerials, type Serials } from './serials.ts';
import { winnersOf, type Claim, type GameState, type NightState } from './state.ts';

/** A prize as it is announced. */
export interface AnnouncedPrize extends PrizePlan {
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
  /** In the order of the prizes. Several for one prize share it. */
  readonly winners: readonly Claim[];
}

/** What everyone knows about the night and its present game. It is enough to judge a claim. */
export interface Hall extends AnnouncedGame {
  readonly title: string;
  readonly series: Seed;
  readonly lastBall: boolean;
  /** The prize being played for, as an index into `prizes`. */
  readonly prize: number;
  /** The ones sold, or else the ones printed. If neither is known, any paper card may win. */
  readonly paperCards?: Serials;
  readonly phoneCards: Serials;
}

/** A game without its secrets. */
export function announce(game: GameState): AnnouncedGame {
  const { number, plan, commitment, words, drawSeed, byHand, called, begun, ended, order } = game;
  const { format } = plan;
  const underWay = called.length === order.length ? 'all-called' : 'calling';
  return {
    game: number,
    format,
    prizes: plan.prizes.map((prize) => ({
      ...prize,
      title: prizesOf({ format, ...prize })[0]!.title,
    })),
    status: ended ? 'ended' : begun ? underWay : 'ready',
    ...{ commitment, words, ...(ended && { drawSeed }), byHand, called },
    winners: winnersOf(game),
  };
}

/** A night without its secrets. */
export function hallOf({
  title,
  series,
  lastBall,
  game,
  cards,
  sold,
  phoneCards,
}: NightState): Hall {
  const paperCards: Serials | undefined = sold ?? (cards > 0 ? [[1, cards]] : undefined);
  return {
    title,
    series,
    lastBall,
    ...announce(game),
    prize: game.prize,
    ...(paperCards && { paperCards }),
    phoneCards,
  };
}

/** Every card that is known to be in play, on paper or on a phone. */
export function cardsInPlay({ paperCards, phoneCards }: Hall): Serials {
  return mergeSerials([...(paperCards ?? []), ...phoneCards]);
}

/** How many cards are known to be in play. */
export function countInPlay(hall: Hall): number {
  return countSerials(cardsInPlay(hall));
}

/** The pattern that wins one of a game's prizes. */
export function patternOfPrize({ format, prizes }: AnnouncedGame, prize: number): Pattern {
  return prizesOf({ format, pattern: prizes[prize]!.pattern })[0]!.pattern;
}

/** Those who have one of a game's prizes. */
export function winnersOfPrize({ winners }: AnnouncedGame, prize: number): Claim[] {
  return winners.filter((winner) => winner.prize === prize);
}

/** A card's win of the open prize, if it has been awarded. */
export function winOf(hall: Hall, serial: number): Claim | undefined {
  return winnersOfPrize(hall, hall.prize).find((winner) => winner.serial === serial);
}

/** The prizes of a game that nobody has. */
export function unwonPrizes(game: AnnouncedGame): AnnouncedPrize[] {
  return game.prizes.filter((_, prize) => winnersOfPrize(game, prize).length === 0);
}
