import { phrase } from '@parlour/messages';
import type { Seat } from '../../game.ts';
import {
  fieldsOf,
  isBlank,
  isObject,
  MAX_NAME,
  parseChoice,
  parseLine,
  parseName,
  parseWholeNumber,
  readJson,
  splitAt,
  splitMove,
} from '../../input.ts';
import { isTime } from '../../record.ts';
import { all, fail, ok, type Result } from '../../result.ts';
import { quoted } from '../../words.ts';
import { DECK_LIMITS } from '../decks/deck.ts';
import { parseSeries } from '../tickets/series.ts';
import { parseBookCount, parseCardCount, parseTitle } from './config.ts';
import { NIGHT_LIMITS } from './limits.ts';
import { correctingMove } from './move-text.ts';
import {
  BARE_VERBS,
  type DrumBall,
  type NightMove,
  type NightVerb,
  type SellMove,
} from './moves.ts';
import { parseProgramme } from './plan.ts';
import type { Role } from './roles.ts';
import type { Interval, Shown } from './state.ts';
import { parsePrices } from './takings/prices.ts';
import { parseSerial, parseSerials } from '../tickets/serials.ts';

const ROLES: Readonly<Record<Role, Role>> = { door: 'door', checker: 'checker', caller: 'caller' };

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
      const read = all({ cards: optional(rest, () => parseClaimed(written)), name: nameIn(name) });
      return read.ok ? ok({ verb, ...read.value.cards, name: read.value.name, isVersion1 }) : read;
    }
    case 'marked':
    case 'accept': {
      // A guest may send marks any number of times, and a room stores each as it was written.
      if (rest.length > NIGHT_LIMITS.marks) {
        const limit = { what: phrase('night.subject.marks'), most: NIGHT_LIMITS.marks };
        return fail('too-long', phrase('input.too-long', limit));
      }
      const [written, more] = splitMove(rest);
      // The marks end at the first space that has no comma beside it.
      const [, marks = more, name = ''] = /^(.*?[^,\s])\s+([^,\s].*)$/s.exec(more) ?? [];
      const serial = parseSerial(written);
      return moveOf(verb, { serial, marks: optional(marks, parseMarks), name: nameIn(name) });
    }
    case 'decline':
      return moveOf(verb, { serial: parseSerial(rest) });
    case 'award':
      return moveOf(verb, { name: nameIn(rest) });
    case 'award-prize': {
      const [written, name] = splitMove(rest);
      const prize = parseWholeNumber(
        written,
        phrase('night.subject.prize'),
        1,
        NIGHT_LIMITS.prizes,
      );
      return moveOf(verb, { prize, name: nameIn(name) });
    }
    case 'interval':
      return moveOf(verb, { interval: parseInterval(rest) });
    case 'withdraw':
      if (!/^\d+$/.test(rest))
        return fail('no-such-winner', phrase('night.no-such-winner', { winner: quoted(rest) }));
      return ok({ verb, winner: Number(rest), isVersion1 });
    case 'show':
      return moveOf(verb, { shown: optional(rest, parseClaimed) });
    case 'plan': {
      const games = readJson(rest);
      return moveOf(verb, { games: parseProgramme(isVersion1 ? planOfVersion1(games) : games, 0) });
    }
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
    case 'books':
      return moveOf(verb, { count: parseBookCount(rest) });
    case 'prices':
      return moveOf(verb, {
        prices: parsePrices(rest === 'none' ? null : (readJson(rest) ?? rest)),
      });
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
    case 'sell': {
      const [written, buyer = ''] = splitAt(rest, ':');
      const isAll = written.toLowerCase() === (isVersion1 ? '' : 'all');
      if (written === '' && !isAll)
        return fail('bad-serials', phrase('night.move.no-serials', { all: 'all' }));
      const serials: Result<SellMove['serials']> = isAll ? ok('all') : parseSerials(written);
      return moveOf(verb, { serials, name: nameIn(buyer), isVersion1: ok(isVersion1) });
    }
    case 'extra': {
      const [bought, buyer = ''] = splitAt(rest, ':');
      const [, written = '1', item = ''] = /^(?:(\d+) )?(.*)$/s.exec(bought)!;
      const count = parseWholeNumber(
        written,
        phrase('night.subject.extras'),
        1,
        NIGHT_LIMITS.extras,
      );
      return moveOf(verb, { count, item: nameIn(item), name: nameIn(buyer) });
    }
    case 'take':
    case 'pay': {
      const [sum, purpose = ''] = splitAt(rest, ':');
      const note = parseLine(purpose, phrase('night.subject.note'), NIGHT_LIMITS.note);
      return moveOf(verb, { sum: parseLine(sum, phrase('takings.subject.sum'), 30), note });
    }
    case 'cancel':
      return moveOf(verb, { number: parseEntry(rest) });
    case 'reprice':
      return moveOf(verb, { from: optional(rest, parseEntry) });
    case 'appoint': {
      const [written, name] = splitMove(rest);
      const role = parseChoice(written, phrase('night.subject.role'), ROLES);
      return moveOf(verb, { role, name: nameIn(name) });
    }
    case 'dismiss':
      return moveOf(verb, {
        number: parseWholeNumber(rest, phrase('night.subject.helper'), 1, NIGHT_LIMITS.helpers),
      });
    case 'unsell':
      return moveOf(verb, { serials: parseSerials(rest) });
    case 'join':
      return moveOf(verb, { name: nameIn(rest), isVersion1: ok(isVersion1) });
    case 'admit':
      return rest === 'all' ? ok({ verb, seat: rest }) : moveOf(verb, { seat: parseSeat(rest) });
    case 'remove':
      return moveOf(verb, { seat: parseSeat(rest), isVersion1: ok(isVersion1) });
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

/** Reads a card's serial, or two as `17+18`. */
export function parseClaimed(text: string): Result<Shown> {
  const [first, second] = splitAt(text, '+');
  const read = all({ serial: parseSerial(first), partner: optional(second ?? '', parseSerial) });
  if (!read.ok) return read;
  const { serial, partner } = read.value;
  if (serial === partner) return fail('bad-serials', phrase('night.move.same-card', { serial }));
  return ok({ serial, ...(partner && { partner }) });
}

/** The rules have no clock, so a countdown is given as the time at which it ends. */
function parseInterval(text: string): Result<Interval> {
  const [until, rest] = splitMove(text);
  const isTimed = isTime(until);
  // A message may begin with a number, as "15 minutes for tea" does.
  if (!isTimed && /^(\d{4}-\d\d-|[\d:.]+$)/.test(text))
    return fail('bad-time', phrase('night.move.bad-interval', { example: '2026-12-01T19:30:00Z' }));
  const message = parseLine(
    isTimed ? rest : text,
    phrase('night.subject.message'),
    NIGHT_LIMITS.message,
  );
  return message.ok ? ok({ message: message.value, ...(isTimed && { until }) }) : message;
}

/** Version 1 ignored the fields that it did not know, some of which now have a meaning. */
function planOfVersion1(games: unknown): unknown {
  const each = (items: unknown, keep: (fields: ReturnType<typeof fieldsOf>) => object): unknown =>
    Array.isArray(items)
      ? items.map((item: unknown) => (isObject(item) ? keep(fieldsOf(item)) : item))
      : items;
  return each(games, ({ format, pattern, prizes }) =>
    prizes === undefined || prizes === null
      ? { format, pattern }
      : { format, prizes: each(prizes, ({ pattern, reward }) => ({ pattern, reward })) },
  );
}

function parseBall(text: string): Result<DrumBall> {
  const [, letter, digits] = /^(?:([a-z])[ -]?)?(\d+|\d{1,3}(?:,\d{3})+)$/i.exec(text.trim()) ?? [];
  if (digits)
    return ok({ number: Number(digits.replaceAll(',', '')), letter: letter?.toUpperCase() });
  return fail('out-of-range', phrase('night.move.not-a-ball', { given: quoted(text) }));
}

function parseMarks(text: string): Result<number[]> {
  const what = phrase('night.subject.ball');
  return all(text.split(',').map((ball) => parseWholeNumber(ball, what, 1, DECK_LIMITS.items)));
}

function parseEntry(text: string): Result<number> {
  return parseWholeNumber(text, phrase('night.subject.entry'), 1, 10 ** 6);
}

function parseSeat(text: string): Result<Seat> {
  return /^\d+$/.test(text)
    ? ok(Number(text))
    : fail('no-such-guest', phrase('night.no-such-guest', { seat: quoted(text) }));
}
