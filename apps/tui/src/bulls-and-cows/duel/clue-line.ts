import { describeReply, type Clue } from '@parlour/engine/internal/bulls-and-cows';
import { t, type Words } from '@parlour/messages';

/** A side's clue as line mode reads it out: "Anna, guess 2, 1234: 1 bull, 1 cow". */
export function describeClue(name: Words, clue: Clue, index: number): string {
  const reply = describeReply(clue);
  return t('terminal.duel.lines.clue', { name, number: index + 1, guess: clue.guess, reply });
}
