import fc from 'fast-check';
import { playMove, type Game, type Seat } from './game.ts';
import { fieldsOf } from './input.ts';
import { formatRecord, parseRecord, replay, type GameRecord } from './record.ts';
import { unwrap, type Result } from './result.ts';

/** What the contract suite needs to know of a game. */
export interface Contract<Config, State, Move, View> {
  readonly game: Game<Config, State, Move, View>;
  /** Valid settings, as a user would give them. */
  readonly configs: readonly object[];
  /** Moves worth trying from seats 0 and 1. They need not all be allowed. */
  readonly moves: readonly string[] | fc.Arbitrary<string>;
  /** How many of them are tried in one game, at most. It should often end by then. 15 by default. */
  readonly tries?: number;
  /** States that differ from this one only in what `viewer` may not know, if the game hides anything. */
  readonly twins?: (state: State, viewer: Seat | 'audience') => readonly State[];
  /** A record of each version of the game, as it was stored. */
  readonly records: readonly { readonly version: number }[];
  /** Part of what seat 0 sees at the end of each of those. */
  readonly recordedView: object;
}

/** The `test` of node:test, Vitest, Jest or the like. A check fails by throwing or rejecting. */
type Test = (name: string, check: () => void | Promise<void>) => unknown;

interface Script {
  readonly settings: object;
  readonly seed: string;
  readonly attempts: readonly { by: Seat; text: string }[];
}

const SEATS = [0, 1];
const VIEWERS = [...SEATS, 'audience'] as const;
const GAMES = 60;

/** Declares the tests that every game must pass. */
export function testContract<Config, State, Move, View>(
  test: Test,
  contract: Contract<Config, State, Move, View>,
): void {
  const { game, configs, moves, tries = 15, twins, records, recordedView } = contract;
  const testLoaded: Test = (name, check) =>
    test(name, () => (game.load ? game.load([configs, records]).then(check) : check()));
  const move = 'generate' in moves ? moves : fc.constantFrom(...moves);
  const attempt = fc.record({ by: fc.constantFrom(...SEATS), text: move });
  const scripts = fc.record({
    settings: fc.constantFrom(...configs),
    seed: fc.string({ unit: 'grapheme' }),
    attempts: fc.array(attempt, { maxLength: tries, size: 'max' }),
  });
  const forAnyScript = (check: (script: Script) => void): void =>
    fc.assert(fc.property(scripts, check), { seed: 1, numRuns: GAMES });

  /** Plays the moves that are allowed, passing each state through `prepare` first. */
  function play(
    { settings, seed, attempts }: Script,
    prepare: typeof deepFreeze = (value) => value,
  ): { states: State[]; state: State; record: GameRecord } {
    const config = prepare(unwrap(game.parseConfig(settings)));
    const states = [game.start(config, seed)];
    const moves = attempts.filter(({ by, text }) => {
      const next = playMove(game, prepare(states.at(-1)!), text, by);
      if (next.ok) states.push(next.value);
      return next.ok;
    });
    const { id, version } = game;
    const startedAt = '2026-12-01T00:00:00.000Z';
    const record = { version, id: 'a', game: id, config, seed, startedAt, moves };
    return { states, state: states.at(-1)!, record };
  }

  testLoaded(`${game.id}: replay is deterministic`, () => {
    forAnyScript((script) => assertEqual(play(script), play(script)));
  });

  testLoaded(`${game.id}: records and views survive JSON`, () => {
    forAnyScript((script) => {
      const { record, state } = play(script);
      assertEqual(unwrap(parseRecord(game, formatRecord(record))), { record, state });
      assertEqual(JSON.parse(JSON.stringify(game.view(state, 0))), game.view(state, 0));
    });
  });

  testLoaded(`${game.id}: nothing mutates a config or a state`, () => {
    forAnyScript((script) => {
      const frozen = play(script, deepFreeze);
      for (const state of frozen.states) game.view(deepFreeze(state), 0);
      assertEqual(frozen, play(script));
    });
  });

  testLoaded(`${game.id}: a finished game allows no move`, () => {
    let finished = 0;
    forAnyScript((script) => {
      const { state } = play(script);
      if (!game.isOver(state)) return;
      finished++;
      for (const { by, text } of script.attempts)
        assert(!playMove(game, state, text, by).ok, `Seat ${by} may play "${text}" after the end.`);
    });
    assert(
      finished > 5,
      `Only ${finished} of ${GAMES} games ended; give other moves, or more tries.`,
    );
  });

  if (twins) {
    testLoaded(`${game.id}: views leak nothing`, () => {
      let compared = 0;
      forAnyScript((script) => {
        for (const state of play(script).states) {
          for (const viewer of VIEWERS) {
            for (const twin of twins(state, viewer).slice(0, 2)) {
              assert(show(twin) !== show(state), 'A twin must differ from its state.');
              assertEqual(game.view(twin, viewer), game.view(state, viewer));
              compared++;
            }
          }
        }
      });
      assert(compared > 100, `Only ${compared} twins were given; omit them if nothing is hidden.`);
    });
  }

  testLoaded(`${game.id}: any config gets a value or a sentence`, () => {
    const fields = configs.flatMap((settings) =>
      Object.keys({ ...settings, ...fieldsOf(unwrap(game.parseConfig(settings))) }),
    );
    const field = fields.length > 0 ? fc.constantFrom(...fields) : fc.string();
    const anything = fc.anything({
      withBigInt: true,
      withNullPrototype: true,
      stringUnit: 'binary',
    });
    const input = fc.oneof(anything, fc.dictionary(field, anything, { maxKeys: 2 }));
    fc.assert(
      fc.property(input, (settings) => assertValueOrSentence(game.parseConfig(settings))),
      { seed: 2, numRuns: 500 },
    );
  });

  testLoaded(`${game.id}: any move gets a value or a sentence`, () => {
    const state = game.start(unwrap(game.parseConfig(configs[0])), 'any');
    const garbled = fc
      .tuple(move, fc.nat(12), fc.string({ unit: 'binary-ascii' }), fc.string({ unit: 'binary' }))
      .map(([text, kept, ...noise]) => text.slice(0, kept) + noise.join(''));
    fc.assert(
      fc.property(garbled, (text) => assertValueOrSentence(playMove(game, state, text))),
      { seed: 3, numRuns: 500 },
    );
  });

  for (let version = 1; version <= game.version; version++) {
    testLoaded(`${game.id}: a record of version ${version} still replays`, () => {
      const record = records.find((stored) => stored.version === version);
      assert(record !== undefined, `Add a record of version ${version} to the records.`);
      const view = game.view(unwrap(replay(game, record)).state, 0);
      assertEqual(partOf(view, recordedView), recordedView);
    });
  }
}

function assert(holds: boolean, message: string): void {
  if (!holds) throw new Error(message);
}

function assertEqual(actual: unknown, expected: unknown): void {
  const [got, wanted] = [show(actual), show(expected)];
  assert(got === wanted, `Expected ${wanted}\nbut got ${got}`);
}

function assertValueOrSentence(result: Result<unknown>): void {
  if (result.ok) return;
  const { code, message } = result.problem;
  assert(/^[a-z-]+$/.test(code), `The code ${show(code)} is not like "not-your-move".`);
  assert(/^\P{Cc}{10,300}[.!?]$/u.test(message), `${show(message)} is not one short sentence.`);
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function deepFreeze<Value>(value: Value): Value {
  // A typed array cannot be frozen.
  if (!isObject(value) || ArrayBuffer.isView(value)) return value;
  Object.values(value).forEach(deepFreeze);
  return Object.freeze(value);
}

/** Equal values give the same text, whatever the order of their fields or those left undefined. */
function show(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(show).join(', ')}]`;
  if (Object.prototype.toString.call(value) !== '[object Object]') return fc.stringify(value);
  const fields = Object.entries(value as object).filter(([, field]) => field !== undefined);
  const shown = fields.map(([name, field]) => `${name}: ${show(field)}`);
  return `{ ${shown.sort().join(', ')} }`;
}

/** `whole` with only the fields that `shape` has, at any depth. */
function partOf(whole: unknown, shape: unknown): unknown {
  if (!isObject(whole) || !isObject(shape)) return whole;
  if (Array.isArray(whole)) return whole.map((item, index) => partOf(item, shape[index]));
  return Object.fromEntries(Object.keys(shape).map((key) => [key, partOf(whole[key], shape[key])]));
}
