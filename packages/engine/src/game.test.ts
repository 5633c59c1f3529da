import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bingoGame } from './bingo/game.ts';
import { nightGame } from './bingo/night/game.ts';
import { listCandidates } from './bulls-and-cows/candidates.ts';
import { dailyGame } from './bulls-and-cows/daily/game.ts';
import { duelGame } from './bulls-and-cows/duel/game.ts';
import { matchGame } from './bulls-and-cows/duel/match.ts';
import { bullsGame } from './bulls-and-cows/game.ts';
import { playMove } from './game.ts';
import { formatRecord, parseRecord } from './record.ts';
import { unwrap } from './result.ts';

function bullsMove(...others) {
  const guess = fc.shuffledSubarray([...'123456'], { minLength: 4, maxLength: 4 });
  return fc.oneof(
    { weight: 10, arbitrary: guess.map((digits) => `guess ${digits.join('')}`) },
    { weight: 6, arbitrary: fc.constantFrom('note 1 certain', 'note 1 open', ...others) },
    fc.constant('give up'),
  );
}

function otherSecrets(rules, secret, clues) {
  return listCandidates(rules, clues, 3).filter((other) => secret && other !== secret);
}

function duelTwins(state, viewer) {
  return state.sides.flatMap((side, seat) =>
    seat === viewer || duelGame.isOver(state)
      ? []
      : otherSecrets(state.config, side.secret, state.sides[1 - seat].clues).map((secret) => ({
          ...state,
          sides: state.sides.with(seat, { ...side, secret }),
        })),
  );
}

function roundTwins(state) {
  if (state.status !== 'playing') return [];
  return otherSecrets(state.rules, state.secret, state.clues).map((secret) => ({
    ...state,
    secret,
  }));
}

/**
 * Every game, with what the contract needs to know of it:
 * - `configs`: valid settings, as a user would give them.
 * - `move`: moves worth trying. They need not all be allowed.
 * - `twins`: states that differ from this one only in what `viewer` may not know.
 * - `fixtureView`: what its record in fixtures/ shows, whichever version stored it.
 */
const GAMES = [
  {
    game: bullsGame,
    configs: [
      {},
      { rules: 'moo', hard: true },
      { rules: 'pegs' },
      { secret: '2381', given: '1234=0/3' },
      { symbols: '4' },
      { symbols: '5', devious: true },
    ],
    move: bullsMove('coach on', 'hint', 'reply 0/3', 'reply 0/4'),
    twins: roundTwins,
    fixtureView: {
      status: 'given-up',
      secret: '6842',
      notes: { 1: 'ruled-out', 4: 'certain' },
      clues: [
        { guess: '1234', bulls: 0, cows: 2 },
        { guess: '6824', bulls: 2, cows: 2 },
      ],
    },
  },
  {
    game: dailyGame,
    configs: [{ date: '2026-12-01' }, { date: '2027-03-28', hard: true, late: true }],
    move: bullsMove('hint'),
    twins: roundTwins,
    fixtureView: { status: 'given-up', hard: true, assisted: true, clues: [{ guess: '1234' }] },
  },
  {
    game: duelGame,
    configs: [{}, { opponent: 'friend' }, { paper: true, second: true }, { rules: 'pegs' }],
    move: bullsMove('secret 1234', 'secret 6512', 'reply 0/2', 'reply 0/4', 'correct 1 1/1'),
    twins: duelTwins,
    fixtureView: {
      message: 'You won in 1 guess!',
      sides: [{ notes: { 1: 'ruled-out' } }, { clues: [{ guess: '1234', bulls: 0, cows: 3 }] }],
    },
  },
  {
    game: matchGame,
    configs: [{}, { name: 'Ann', rules: 'pegs' }],
    move: fc.oneof(
      bullsMove('rematch'),
      fc.constantFrom('join Bo', 'secret 1234', 'secret 6512', 'leave'),
    ),
    twins: (state, viewer) => duelTwins(state.duel, viewer).map((duel) => ({ ...state, duel })),
    fixtureView: { wins: [2, 0], message: 'Bo left the match.' },
  },
  {
    game: bingoGame,
    configs: [{}, { balls: '3' }, { format: 'lotto75', balls: 75 }],
    move: fc.oneof({ weight: 9, arbitrary: fc.constant('call') }, fc.constant('call all')),
    twins(state) {
      const called = state.draw.slice(0, state.calls);
      const others = Array.from({ length: 75 }, (_, index) => index + 1).filter(
        (ball) => !called.includes(ball),
      );
      const draw = [...called, ...others].slice(0, state.draw.length);
      return bingoGame.isOver(state) ? [] : [{ ...state, draw }];
    },
    fixtureView: { balls: 5, called: [33, 24, 37, 58, 2], message: 'No prize this time.' },
  },
  {
    game: nightGame,
    configs: [
      {},
      { format: 'speed30', pattern: 'X../.../... anywhere', cards: 50, lastBall: true },
      { title: 'Õhtu', series: 'x', games: ['uk90: line = €1,50, full', { format: 'us75' }] },
    ],
    move: fc.oneof(
      { weight: 6, arbitrary: fc.constant('call') },
      {
        weight: 10,
        arbitrary: fc.constantFrom(
          ...['call 7', 'undo', 'words owl', 'next', 'back', 'end', 'again', 'plan ["us75"]'],
          ...['claim 3 Mari', 'claim', 'award Jo', 'withdraw 1', 'show 2', 'sell 1-9', 'join Bo'],
          ...['cards 60', 'cards-each 2', 'remove 1', 'lock'],
        ),
      },
      fc.constant('close'),
    ),
    twins({ game, ...state }) {
      const order = [
        ...game.called,
        ...game.order.filter((ball) => !game.called.includes(ball)).reverse(),
      ];
      const secrets = game.ended ? {} : { order, drawSeed: 'other' };
      return [{ ...state, seed: 'another', game: { ...game, ...secrets } }];
    },
    fixtureView: { title: 'Kevadpidu', game: 2, called: [17], byHand: true, closed: true },
  },
];

const SEATS = [0, 1];
const RUNS = { seed: 1, numRuns: 60 };

const throughJson = (value) => JSON.parse(JSON.stringify(value));

function deepFreeze(value) {
  if (typeof value === 'object' && value !== null) Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

function expectValueOrSentence(result) {
  if (result.ok) return;
  expect(result.problem.code).toMatch(/^[a-z-]+$/);
  expect(result.problem.message).toMatch(/^\P{Cc}{10,300}[.!?]$/u);
}

describe.each(GAMES)(
  'the contract holds for $game.id',
  ({ game, configs, move, twins, fixtureView }) => {
    const scripts = fc.record({
      settings: fc.constantFrom(...configs),
      seed: fc.string({ unit: 'grapheme' }),
      attempts: fc.array(fc.record({ by: fc.constantFrom(...SEATS), text: move }), {
        maxLength: 15,
      }),
    });

    /** Plays the moves that are allowed, passing each state through `prepare` first. */
    function play({ settings, seed, attempts }, prepare = (state) => state) {
      const config = prepare(unwrap(game.parseConfig(settings)));
      const states = [game.start(config, seed)];
      const moves = attempts.filter(({ by, text }) => {
        const next = playMove(game, prepare(states.at(-1)), text, by);
        if (next.ok) states.push(next.value);
        return next.ok;
      });
      const startedAt = '2026-12-01T00:00:00.000Z';
      const record = {
        version: game.version,
        id: 'a',
        game: game.id,
        config,
        seed,
        startedAt,
        moves,
      };
      return { states, record };
    }

    const forAnyScript = (check) => fc.assert(fc.property(scripts, check), RUNS);

    test('replay is deterministic', () => {
      forAnyScript((script) => {
        expect(play(script)).toEqual(play(script));
      });
    });

    test('records and views survive JSON', () => {
      forAnyScript((script) => {
        const { record, states } = play(script);
        const state = states.at(-1);
        expect(unwrap(parseRecord(game, formatRecord(record)))).toEqual({ record, state });
        expect(throughJson(game.view(state, 0))).toEqual(game.view(state, 0));
      });
    });

    test('nothing mutates a config or a state', () => {
      forAnyScript((script) => {
        const frozen = play(script, deepFreeze);
        for (const state of frozen.states) game.view(deepFreeze(state), 0);
        expect(frozen).toEqual(play(script));
      });
    });

    test('a finished game allows no move', () => {
      let finished = 0;
      forAnyScript((script) => {
        const state = play(script).states.at(-1);
        if (!game.isOver(state)) return;
        finished++;
        for (const { by, text } of script.attempts) {
          expect(playMove(game, state, text, by).ok).toBe(false);
        }
      });
      expect(finished).toBeGreaterThan(5);
    });

    test('views leak nothing', () => {
      let compared = 0;
      forAnyScript((script) => {
        for (const state of play(script).states) {
          for (const viewer of [...SEATS, 'audience']) {
            for (const twin of twins(state, viewer).slice(0, 2)) {
              expect(twin).not.toEqual(state);
              expect(game.view(twin, viewer)).toEqual(game.view(state, viewer));
              compared++;
            }
          }
        }
      });
      expect(compared).toBeGreaterThan(100);
    });

    test('any config gets a value or a sentence', () => {
      const field = fc.constantFrom(
        ...configs.flatMap((settings) =>
          Object.keys({ ...settings, ...unwrap(game.parseConfig(settings)) }),
        ),
      );
      const anything = fc.anything({
        withBigInt: true,
        withNullPrototype: true,
        stringUnit: 'binary',
      });
      fc.assert(
        fc.property(fc.oneof(anything, fc.dictionary(field, anything, { maxKeys: 2 })), (input) => {
          expectValueOrSentence(game.parseConfig(input));
        }),
        { seed: 2, numRuns: 500 },
      );
    });

    test('any move gets a value or a sentence', () => {
      const state = game.start(unwrap(game.parseConfig(configs[0])), 'any');
      const garbled = fc
        .tuple(move, fc.nat(12), fc.string({ unit: 'binary-ascii' }), fc.string({ unit: 'binary' }))
        .map(([text, kept, ...noise]) => text.slice(0, kept) + noise.join(''));
      fc.assert(
        fc.property(garbled, (text) => expectValueOrSentence(playMove(game, state, text))),
        { seed: 3, numRuns: 500 },
      );
    });

    const versions = Array.from({ length: game.version }, (_, index) => index + 1);
    test.each(versions)('a record of version %i still replays', (version) => {
      const text = readFileSync(
        new URL(`../fixtures/${game.id}.v${version}.json`, import.meta.url),
        'utf8',
      );
      expect(JSON.parse(text).version).toBe(version);
      expect(game.view(unwrap(parseRecord(game, text)).state, 0)).toMatchObject(fixtureView);
    });
  },
);
