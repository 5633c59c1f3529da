import { unwrap } from '@parlour/engine';
import { assistInvitation, parseSituation, type Situation } from '@parlour/engine/internal/solver';
import type { Worksheet } from './worksheet.ts';

/** The assistant's sheet as a draft holds it. */
export interface StoredSheet {
  /** Windows follow each other only while they show the sheet with this id. */
  readonly id: string;
  /** The sheet and then those that Undo leads back to, each spelt as in a link. */
  readonly steps: readonly object[];
}

export interface KeptSheet extends Situation, Worksheet {
  /** Names the drafts that belong to this sheet, such as the guess being typed. */
  readonly id: string;
  readonly before?: KeptSheet;
}

/** The name of its draft. */
export const SHEET = 'assistant';

export const NO_SHEET: StoredSheet = { id: 'assistant/0', steps: [] };

const MOST_STEPS = 50;

export const spellSituation = (situation: Situation): string =>
  JSON.stringify(assistInvitation(situation).options);

export function readSheet({ id, steps }: StoredSheet): KeptSheet {
  let sheet: KeptSheet | undefined;
  for (const step of steps.toReversed()) {
    const situation = parseSituation(step);
    if (situation.ok) sheet = { ...situation.value, id, ...(sheet && { before: sheet }) };
  }
  return sheet ?? { ...unwrap(parseSituation({})), id };
}

export function storeSheet(sheet: KeptSheet): StoredSheet {
  const steps: object[] = [];
  for (let step = sheet as KeptSheet | undefined; step; step = step.before) {
    steps.push(assistInvitation(step).options);
  }
  return { id: sheet.id, steps: steps.slice(0, MOST_STEPS) };
}

/** What a link or a command asks for, with the rows that it displaces one Undo away. */
export function openSheet(stored: StoredSheet, asked: Situation | undefined): StoredSheet {
  const sheet = readSheet(stored);
  if (!asked) return stored;
  // Rules alone ask for no particular rows.
  const clues = asked.clues.length > 0 ? asked.clues : sheet.clues;
  if (spellSituation({ ...asked, clues }) === spellSituation(sheet)) return stored;
  const id = `assistant/${Date.now()}`;
  return storeSheet({ ...asked, id, ...(sheet.clues.length > 0 && { before: sheet }) });
}
