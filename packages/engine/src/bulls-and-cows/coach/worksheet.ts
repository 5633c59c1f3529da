import { fieldsOf, parseSwitch } from '../../input.ts';
import { all, fail, ok, type Result } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import { checkListable } from '../candidates.ts';
import { formatClue, MAX_CLUES, parseClueLine } from '../clues.ts';
import { parseRules, ruleOptions } from '../rules.ts';
import type { Clue } from '../score.ts';
import type { Situation } from './coach.ts';

/** The assistant's rows for a game played elsewhere, with what it takes to undo each change. */
export interface Worksheet {
  readonly clues: readonly Clue[];
  readonly before?: Worksheet;
}

/** Writes a clue over row `index`, from 0, or after the last row if there is no such one. */
export function writeRow(sheet: Worksheet, clue: Clue, index = Infinity): Result<Worksheet> {
  const { clues } = sheet;
  if (index >= MAX_CLUES && clues.length >= MAX_CLUES) {
    return fail('too-many', `The assistant holds at most ${MAX_CLUES} clues.`);
  }
  return ok({ clues: clues.toSpliced(index, 1, clue), before: sheet });
}

/** Takes out row `index`, from 0. */
export function removeRow(sheet: Worksheet, index: number): Worksheet {
  return { clues: sheet.clues.toSpliced(index, 1), before: sheet };
}

/** Starts again, in a way that can be undone. */
export function clearRows(sheet: Worksheet): Worksheet {
  return { clues: [], before: sheet };
}

/** Takes back the last change, or else the last of the rows that the sheet was opened with. */
export function undoChange(sheet: Worksheet): Worksheet {
  return sheet.before ?? { clues: sheet.clues.slice(0, -1) };
}

/** The link or command that opens the assistant on these clues. */
export function assistInvitation({ rules, hard, clues }: Situation): Invitation {
  const options = {
    ...ruleOptions(rules),
    ...(hard && { hard }),
    ...(clues.length > 0 && { clues: clues.map(formatClue).join(',') }),
  };
  return { path: ['bulls', 'assist'], options };
}

/** Reads the options of {@link assistInvitation}. */
export function parseSituation(input: unknown): Result<Situation> {
  const { hard, clues } = fieldsOf(input);
  const rules = parseRules(input);
  if (!rules.ok) return rules;
  const line = typeof clues === 'string' ? clues : '';
  return (
    checkListable(rules.value) ??
    all({ rules, hard: parseSwitch(hard, 'Hard mode'), clues: parseClueLine(rules.value, line) })
  );
}
