// The tests that every game must pass. Each game's `contract.test.ts` runs them.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { playMove } from '../src/game.ts';
import { formatRecord, parseRecord } from '../src/record.ts';
import { unwrap } from '../src/result.ts';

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

/**
 * Holds a game to the contract, given:
 * - `configs`: valid settings, as a user would give them.
 * - `move`: moves worth trying. They need not all be allowed, and some fifteen should often end a game.
 * - `twins`: states that differ from this one only in what `viewer` may not know.
 * - `fixtures`: the folder with a record of each version, named `ID.vN.json`.
 * - `fixtureView`: what that record shows, whichever version stored it.
 */
export function describeContract({ game, configs, move, twins, fixtures, fixtureView }) {
  describe(`the contract holds for ${game.id}`, () => {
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
      const text = readFileSync(new URL(`${game.id}.v${version}.json`, fixtures), 'utf8');
      expect(JSON.parse(text).version).toBe(version);
      expect(game.view(unwrap(parseRecord(game, text)).state, 0)).toMatchObject(fixtureView);
    });
  });
}
