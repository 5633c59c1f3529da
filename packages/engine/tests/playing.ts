// Short ways to play games in tests.
import { Coach } from '../src/bulls-and-cows/coach/coach.ts';
import { playMove } from '../src/game.ts';
import { unwrap } from '../src/result.ts';
import { memoryStore } from '../src/store.ts';

/** The result of the last move. A move is its text, or `[seat, text]`. */
export function tryMoves(game, settings, ...moves) {
  let result = { ok: true, value: game.start(unwrap(game.parseConfig(settings)), 'parlour') };
  for (const move of moves) {
    const [by, text] = Array.isArray(move) ? move : [0, move];
    result = playMove(game, unwrap(result), text, by);
  }
  return result;
}

export function viewAfter(game, settings, ...moves) {
  return game.view(unwrap(tryMoves(game, settings, ...moves)), 0);
}

/** A device whose clock moves on a second each time that it is read. */
export function device(entries = new Map()) {
  let time = Date.UTC(2026, 11, 1);
  return {
    entries,
    store: memoryStore(entries),
    now: () => new Date((time += 1000)).toISOString(),
  };
}

/** A coach whose questions and answers are copied, as they are to and from a worker. */
export function remoteCoach(onQuestion = () => {}) {
  const coach = new Coach();
  const ask =
    (name) =>
    async (...question) => {
      onQuestion(question);
      return structuredClone(coach[name](...structuredClone(question)));
    };
  return new Proxy({}, { get: (_, name) => ask(name) });
}
