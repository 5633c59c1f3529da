import { tsvFormatRows } from 'd3-dsv';
import type { Item } from '../deck.ts';
import { readList } from './read.ts';

/**
 * Items as a list to edit, or to paste into a spreadsheet, which `readList` reads back as they are.
 * Pictures and songs are written as their names.
 */
export function formatList(items: readonly Item[]): string {
  const hasQuestions = items.some(({ questions }) => questions);
  const rows = items.flatMap(({ face, questions = [''] }) =>
    questions.map((question) => (hasQuestions ? [question, face] : [face])),
  );
  const plain = tsvFormatRows(rows);
  // After a bullet of its own, no item passes for a header, a numbered line or two columns.
  return readsAs(plain, items) ? plain : tsvFormatRows(rows.map((row) => ['•', ...row]));
}

function readsAs(text: string, items: readonly Item[]): boolean {
  const read = readList(text);
  const textsOf = (some: readonly Item[]): string =>
    JSON.stringify(some.map(({ face, questions }) => [face, questions]));
  return read.ok && textsOf(read.value.items) === textsOf(items);
}
