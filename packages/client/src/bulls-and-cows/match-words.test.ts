import { unwrap } from '@parlour/engine';
import { matchGame } from '@parlour/engine/bulls-and-cows';
import { tryMoves } from '@parlour/engine/tests/playing';
import { loadLanguage } from '@parlour/messages/load';
import { afterEach, expect, test } from 'vitest';
import { labelSecret } from './duel-words.ts';
import { describeScore, wordMatch } from './match-words.ts';

afterEach(() => loadLanguage('en'));

/** A view as it comes from a server, of a match that was opened under `name`. */
const viewOf = (name, viewer, ...moves) =>
  JSON.parse(
    JSON.stringify(matchGame.view(unwrap(tryMoves(matchGame, { name }, ...moves)), viewer)),
  );

const WON = ['secret 2381', [1, 'join Bo'], [1, 'secret 4286'], 'guess 4286'];

test('the score is told from one seat, or from neither', () => {
  const view = viewOf('Ann', 1, [1, 'join Bo'], 'give up');
  expect(describeScore(view, view.names, 1)).toBe('You 1, Ann 0');
  expect(describeScore(view, view.names)).toBe('Ann 0, Bo 1');
});

test.each([
  ['Ann', undefined, ['Ann (1)', 'Ann (2)']],
  ['You', 0, ['You', 'You (2)']],
  ['Bartholomew Cubbins', 0, ['You', 'Bartholomew…']],
])('the boards tell Ann from %s', (name, seat, names) => {
  expect(wordMatch(viewOf('Ann', 'audience', [1, `join ${name}`]), seat).names).toEqual(names);
});

test('a player who is called "You" is not taken for the reader', () => {
  const words = wordMatch(viewOf('You', 'audience', ...WON));
  expect([0, 1].map((guesser) => labelSecret(words, guesser))).toEqual(['to crack', 'to crack']);
  expect(labelSecret(wordMatch(viewOf('You', 1, ...WON), 1), 0)).toBe('your secret');
});

test("an older server's view is shown as it was worded there", () => {
  const view = { ...viewOf('Ann', 1, ...WON, 'leave'), names: undefined, left: undefined };
  expect(wordMatch(view, 1)).toMatchObject({ names: ['Ann', 'You'], news: 'Ann left the match.' });
});

test('each player reads the match in their own language and person', async () => {
  const [host, guest] = [0, 1].map((seat) => viewOf('', seat, ...WON, [1, 'rematch']));
  await loadLanguage('et');
  expect(wordMatch(host, 0)).toMatchObject({
    names: ['Sina', 'Bo'],
    message: 'Võitsid 1 pakkumisega. Bo palus kordusmängu.',
  });
  await loadLanguage('es');
  expect(wordMatch(guest, 1)).toMatchObject({
    names: ['Jugador 1', 'Tú'],
    message: 'Jugador 1 ha ganado en 1 intento. Has pedido la revancha.',
  });
});
