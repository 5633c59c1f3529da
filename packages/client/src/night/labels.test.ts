import { expect, test } from 'vitest';
import { nightGame } from '@parlour/engine/internal/night';
import { calls } from '@parlour/engine/tests/night';
import { tryMoves } from '@parlour/engine/tests/playing';
import { canGoBack } from './labels.ts';

const prizes = [{ pattern: 'XXX/.../...' }, { pattern: 'full' }];

test.each([
  [true, [], false],
  [true, ['next'], true],
  [true, ['call'], false],
  [false, [], false],
  [false, ['next', 'call'], true],
  [false, ['next', 'end'], false],
])(
  'with together %s, `back` after a win and %j is offered and taken: %s',
  (together, more, can) => {
    const config = { games: [{ format: 'speed30', together, prizes }] };
    const moves = [...calls(5), 'award-prize 1 Bo', ...more];
    expect(canGoBack(nightGame.view(tryMoves(nightGame, config, ...moves).value, 0))).toBe(can);
    expect(tryMoves(nightGame, config, ...moves, 'back').ok).toBe(can);
  },
);
