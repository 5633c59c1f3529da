import { fail, ok, type Result } from '@parlour/engine';
import { MAX_CLUES, type Clue } from '@parlour/engine/internal/bulls-and-cows';
import { phrase } from '@parlour/messages';

/** The assistant's rows for a game played elsewhere, with what it takes to undo each change. */
export interface Worksheet {
  readonly clues: readonly Clue[];
  readonly before?: Worksheet;
}

/** Writes a clue over row `index`, from 0, or after the last row if there is no such one. */
export function writeRow(sheet: Worksheet, clue: Clue, index = Infinity): Result<Worksheet> {
  const { clues } = sheet;
  if (index >= MAX_CLUES && clues.length >= MAX_CLUES) {
    return fail('too-many', phrase('screen.assist.full', { most: MAX_CLUES }));
  }
  return ok({ clues: clues.toSpliced(index, 1, clue), before: sheet });
}

export function removeRow(sheet: Worksheet, index: number): Worksheet {
  return { clues: sheet.clues.toSpliced(index, 1), before: sheet };
}

export function clearRows(sheet: Worksheet): Worksheet {
  return { clues: [], before: sheet };
}

/** Takes back the last change, or else the last of the rows that the sheet was opened with. */
export function undoChange(sheet: Worksheet): Worksheet {
  return sheet.before ?? { clues: sheet.clues.slice(0, -1) };
}
