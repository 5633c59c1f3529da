import { phrase } from '@parlour/messages';
import { fail, ok, type Result } from '../../result.ts';
import { quoted } from '../../words.ts';

/**
 * `beat` lets one beat pass, and `next` all those before the next ball. `mark 17 2` marks ball 17
 * on the second card, and `mark 17` wherever it stands; `unmark` rubs it out. `bingo` calls.
 */
export type RaceMove = { readonly kind: 'beat' | 'next' | 'bingo' } | Marking;

export interface Marking {
  readonly kind: 'mark' | 'unmark';
  readonly ball: number;
  /** Counted from 0. */
  readonly card?: number | undefined;
}

export function markingMove({ kind, ball, card }: Marking): string {
  return card === undefined ? `${kind} ${ball}` : `${kind} ${ball} ${card + 1}`;
}

export function parseRaceMove(text: string): Result<RaceMove> {
  if (text === 'beat' || text === 'next' || text === 'bingo') return ok({ kind: text });
  const [, kind, ball, card] = /^(mark|unmark) (\d{1,4})(?: ([1-9]))?$/.exec(text) ?? [];
  if (kind !== 'mark' && kind !== 'unmark') {
    return fail('unknown-move', phrase('bingo.unknown-move', { given: quoted(text) }));
  }
  return ok({ kind, ball: Number(ball), card: card ? Number(card) - 1 : undefined });
}
