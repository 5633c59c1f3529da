import { duelGame } from '@parlour/engine/bulls-and-cows';
import { viewAfter } from '@parlour/engine/tests/playing';
import { loadLanguage } from '@parlour/messages/load';
import { afterEach, expect, test } from 'vitest';
import { labelSecret, wordDuel } from './duel-words.ts';

afterEach(() => loadLanguage('en'));

test('against the computer, the player is spoken to, and the view stays English', async () => {
  await loadLanguage('es');
  const view = viewAfter(duelGame, {}, 'secret 2381', 'guess 6842');
  const words = wordDuel(view);
  expect(words).toMatchObject({ names: ['Tú', 'Ordenador'], news: '¡Has ganado en 1 intento!' });
  expect(labelSecret(words, 1)).toBe('tu secreto');
  expect([view.sides[0].name, view.message]).toEqual(['You', 'You won in 1 guess!']);
});

test('friends at one keyboard are both named', async () => {
  await loadLanguage('et');
  const moves = ['secret 2381', [1, 'secret 4286'], [1, 'give up']];
  const words = wordDuel(viewAfter(duelGame, { opponent: 'friend' }, ...moves));
  expect(words).toMatchObject({ you: undefined, message: 'Mängija 2 andis alla.' });
});
