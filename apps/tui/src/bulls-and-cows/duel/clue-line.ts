import { describeReply, type Clue } from '@parlour/engine/internal/bulls-and-cows';
import { t, type Words } from '@parlour/messages';
import type { Talk } from '../colours/talk.ts';

/** A side's clue as line mode reads it out: "Anna, guess 2, 1234: 1 bull, 1 cow". */
export function describeClue(name: Words, clue: Clue, index: number, talk: Talk): string {
  const reply = describeReply(clue);
  const guess = talk.write(clue.guess);
  return t('terminal.duel.lines.clue', { name, number: index + 1, guess, reply });
}
