import { phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import type { Seat } from '../../game.ts';
import {
  isBlank,
  MAX_NAME,
  parseChoice,
  parseLine,
  parseName,
  parseWholeNumber,
  readJson,
  splitMove,
} from '../../input.ts';
import { all, fail, ok, type Result } from '../../result.ts';
import { quoted } from '../../words.ts';
import { parseSeries } from '../tickets/series.ts';
import {
  NIGHT_LIMITS,
  parseCardCount,
  parseProgramme,
  parseTitle,
  type GamePlan,
} from './config.ts';
import { parseSerial, parseSerials, type Serials } from '../tickets/serials.ts';

const BARE_VERBS = ['next', 'back', 'end', 'again', 'close', 'lock', 'unlock', 'untitle'] as const;

/** A move of a night. Guests have only `join` and `claim`. */
export type NightMove =
  | { readonly verb: (typeof BARE_VERBS)[number] }
  | { readonly verb: 'call'; readonly ball?: DrumBall | undefined }
  | UndoMove
  | CorrectionMove
  | { readonly verb: 'words'; readonly words: string }
  | ClaimMove
  | { readonly verb: 'award'; readonly name: string }
  | WithdrawMove
  | { readonly verb: 'show'; readonly serial?: number | undefined }
  | { readonly verb: 'plan'; readonly games: readonly GamePlan[] }
  | { readonly verb: 'title'; readonly title: string }
  | { readonly verb: 'last-ball'; readonly isOn: boolean }
  | { readonly verb: 'series'; readonly series: Seed }
  | { readonly verb: 'cards' | 'cards-each'; readonly count: number }
  | SellMove
  | { readonly verb: 'unsell'; readonly serials: Serials }
  | JoinMove
  | { readonly verb: 'admit'; readonly seat: Seat | 'all' }
  | { readonly verb: 'remove'; readonly seat: Seat };

/** A ball from a real drum, with its column's letter if that was read out too. */
export interface DrumBall {
  readonly number: number;
  readonly letter?: string | undefined;
}

/** Set on a move that version 1 stored, where that version's rule was another. */
interface Versioned {
  readonly isVersion1?: boolean;
}

export interface UndoMove extends Versioned {
  readonly verb: 'undo';
}

/** It names a call by its ball, which other corrections do not move. */
export interface CorrectionMove {
  readonly verb: 'correct' | 'strike' | 'insert';
  readonly at: DrumBall;
  /** What takes that ball's place, or goes before it. */
  readonly ball?: DrumBall;
}

/** A guest who gives no serial claims for all their cards. */
export interface ClaimMove extends Versioned {
  readonly verb: 'claim';
  readonly serial?: number | undefined;
  readonly name: string;
}

export interface WithdrawMove extends Versioned {
  readonly verb: 'withdraw';
  /** The winner's place among this game's, from 1. */
  readonly winner: number;
}

export interface SellMove extends Versioned {
  readonly verb: 'sell';
  readonly serials: Serials | 'all';
}

/** Takes the first empty seat. */
export interface JoinMove extends Versioned {
  readonly verb: 'join';
  readonly name: string;
}

/** The first word of a move. */
export type NightVerb = NightMove['verb'];

/** The text of a move: `nightMove('claim', 17, 'Anna')`. Empty details are left out. */
export function nightMove(verb: NightVerb, ...details: readonly (string | number)[]): string {
  return [verb, ...details.filter((detail) => detail !== '')].join(' ');
}

/** The move that awards the open prize: to a serial, or else to a card checked by eye. */
export function winningMove(serial: number | undefined, name: string): string {
  return serial === undefined ? nightMove('award', name) : nightMove('claim', serial, name);
}

/** The move that mends the call of ball `at`. Striking it out takes no `ball`. */
export function correctingMove(verb: CorrectionMove['verb'], at: number, ball: string): string {
  return {
    correct: `correct ${at} to ${ball}`,
    strike: `strike ${at}`,
    insert: `insert ${ball} before ${at}`,
  }[verb];
}

/** Reads a move, as this `version` of the night meant it. */
export function parseNightMove(text: string, version?: number): Result<NightMove> {
  const isVersion1 = version === 1;
  const [verb, rest] = splitMove(text);
  const bare = BARE_VERBS.find((word) => word === text);
  if (bare) return ok({ verb: bare });
  if (text === 'undo') return ok({ verb: text, isVersion1 });
  // Version 1 kept a name that shows nothing.
  const nameIn = (typed: string): Result<string> =>
    isVersion1 ? parseLine(typed, phrase('input.name'), MAX_NAME) : parseName(typed);
  switch (verb) {
    case 'call':
      return moveOf(verb, { ball: optional(rest, parseBall) });
    case 'correct': {
      const [at = '', ball, extra] = rest.split(/ to /i);
      if (ball === undefined || extra !== undefined)
        return fail(
          'bad-correction',
          phrase('night.move.bad-correct', { example: correctingMove(verb, 13, '31') }),
        );
      return moveOf(verb, { at: parseBall(at), ball: parseBall(ball) });
    }
    case 'strike':
      return moveOf(verb, { at: parseBall(rest) });
    case 'insert': {
      const [ball = '', at, extra] = rest.split(/ before /i);
      if (at === undefined || extra !== undefined)
        return fail(
          'bad-correction',
          phrase('night.move.bad-insert', { example: correctingMove(verb, 7, '31') }),
        );
      return moveOf(verb, { ball: parseBall(ball), at: parseBall(at) });
    }
    case 'words':
      return moveOf(verb, {
        words: parseLine(rest, phrase('night.subject.words'), NIGHT_LIMITS.words),
      });
    case 'claim': {
      const [written, name] = splitMove(rest);
      const serial = rest === '' ? ok(undefined) : parseSerial(written);
      return moveOf(verb, { serial, name: nameIn(name), isVersion1: ok(isVersion1) });
    }
    case 'award':
      return moveOf(verb, { name: nameIn(rest) });
    case 'withdraw':
      if (!/^\d+$/.test(rest))
        return fail('no-such-winner', phrase('night.no-such-winner', { winner: quoted(rest) }));
      return ok({ verb, winner: Number(rest), isVersion1 });
    case 'show':
      return moveOf(verb, { serial: optional(rest, parseSerial) });
    case 'plan':
      // Version 1 ignored the fields that it did not know.
      return moveOf(verb, { games: parseProgramme(readJson(rest), 0, !isVersion1) });
    case 'title':
      if (isBlank(rest)) return fail('no-title', phrase('night.move.no-title'));
      return moveOf(verb, { title: parseTitle(rest) });
    case 'last-ball':
      return moveOf(verb, {
        isOn: parseChoice(rest, phrase('night.subject.last-ball'), { on: true, off: false }),
      });
    case 'series':
      if (rest === '') return fail('no-series', phrase('night.move.no-series'));
      return moveOf(verb, { series: parseSeries(rest) });
    case 'cards':
      return moveOf(verb, { count: parseCardCount(rest) });
    case 'cards-each': {
      const count = parseWholeNumber(
        rest,
        phrase('night.subject.cards-each'),
        1,
        NIGHT_LIMITS.cardsEach,
      );
      return moveOf(verb, { count });
    }
    case 'sell':
      if (rest.trim().toLowerCase() === (isVersion1 ? '' : 'all'))
        return ok({ verb, serials: 'all', isVersion1 });
      if (rest.trim() === '')
        return fail('bad-serials', phrase('night.move.no-serials', { all: 'all' }));
      return moveOf(verb, { serials: parseSerials(rest), isVersion1: ok(isVersion1) });
    case 'unsell':
      return moveOf(verb, { serials: parseSerials(rest) });
    case 'join':
      return moveOf(verb, { name: nameIn(rest), isVersion1: ok(isVersion1) });
    case 'admit':
      return rest === 'all' ? ok({ verb, seat: rest }) : moveOf(verb, { seat: parseSeat(rest) });
    case 'remove':
      return moveOf(verb, { seat: parseSeat(rest) });
    default:
      return fail('unknown-move', phrase('night.move.unknown', { given: quoted(text) }));
  }
}

function moveOf<Verb extends NightVerb, Details>(
  verb: Verb,
  details: { readonly [Key in keyof Details]: Result<Details[Key]> },
): Result<Details & { verb: Verb }> {
  const read = all<Record<string, Result<unknown>>>(details);
  return read.ok ? ok({ ...(read.value as Details), verb }) : read;
}

function optional<Value>(
  text: string,
  parse: (text: string) => Result<Value>,
): Result<Value | undefined> {
  return text === '' ? ok(undefined) : parse(text);
}

function parseBall(text: string): Result<DrumBall> {
  const [, letter, digits] = /^(?:([a-z])[ -]?)?(\d+|\d{1,3}(?:,\d{3})+)$/i.exec(text.trim()) ?? [];
  if (digits)
    return ok({ number: Number(digits.replaceAll(',', '')), letter: letter?.toUpperCase() });
  return fail('out-of-range', phrase('night.move.not-a-ball', { given: quoted(text) }));
}

function parseSeat(text: string): Result<Seat> {
  return /^\d+$/.test(text)
    ? ok(Number(text))
    : fail('no-such-guest', phrase('night.no-such-guest', { seat: quoted(text) }));
}
