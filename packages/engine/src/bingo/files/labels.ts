import { list, phrase, type Phrase } from '@parlour/messages';
import { fail, type Failure } from '../../result.ts';
import { quoted } from '../../words.ts';
import type { Row, Words } from './lines.ts';
import { clueInHeading, tagsInHeading, type LabelClue, type Tags } from './tags.ts';

export interface Block {
  readonly headings: Words[];
  readonly rows: Row[];
}

const MOST_HEADINGS = 3;
const YEAR = /^20\d\d$/;

/**
 * What a file calls each of its tickets. `given` holds the labels found among their cells,
 * and `below` the headings under the last one.
 */
export function nameTickets(
  blocks: readonly Block[],
  given: readonly Tags[],
  below: readonly Words[],
): { tags: Tags[]; remarks: Phrase[]; failure: Failure | undefined } {
  const known = blocks.map((block, at) => tagsOf(block, given[at]!.label));
  const { word, remarks } = guessLabelWord(known.some(({ label }) => label) ? [] : blocks);
  // One title is the file's. A different one above every ticket tells them apart.
  const titles = blocks.map(({ headings }) => headings.at(-1)?.text);
  const areNames = blocks.length > 1 && new Set([...titles, undefined]).size > blocks.length;
  const clues = blocks.map((block) => (word === undefined ? [] : cluesUnder(word, block)));
  const tags = known.map(({ label, holder }, at) => {
    const [clue] = clues[at]!;
    const title = areNames && !label && !clue ? titles[at] : undefined;
    return { label: label ?? clue?.label, holder: holder ?? clue?.holder ?? title };
  });
  const mixed = blocks.map(({ rows }, at) => mixedLabels(rows, [...rows, ...clues[at]!]));
  return { tags, remarks, failure: mixed.find(Boolean) ?? labelBelow(tags, below, word) };
}

function tagsOf({ headings, rows }: Block, given: string | undefined): Tags {
  const above = headings.map(({ text }) => tagsInHeading(text));
  const labels = distinct(rows, 'label');
  return {
    label: (labels.length === 1 ? labels[0] : given) ?? distinct(above, 'label').at(-1),
    holder: distinct(rows, 'holder').join(', ') || distinct(above, 'holder').at(-1),
  };
}

/** The first unknown column or heading word under which most tickets differ. */
function guessLabelWord(blocks: readonly Block[]): { word?: string; remarks: Phrase[] } {
  const labels = new Map<string, unknown[]>();
  for (const block of blocks) {
    for (const word of new Set(cluesOf(block).map((clue) => clue.word))) {
      const own = distinct(cluesUnder(word, block), 'label');
      const countsRows = own.length > 1 && own.length === block.rows.length;
      const isYear = blocks.length === 1 && YEAR.test(own[0]!);
      if (!labels.has(word)) labels.set(word, []);
      if (!countsRows && !isYear) labels.get(word)!.push(own[0]);
    }
  }
  const isMost = (count: number): boolean => 2 * count > blocks.length;
  // A column without a name is more often an index.
  const words = [...labels.keys()]
    .filter((word) => isMost(labels.get(word)!.length))
    .sort((a, b) => Number(!a) - Number(!b));
  const word = words.find((word) => isMost(new Set(labels.get(word)).size));
  if (word === '') return { word, remarks: [phrase('file.labels-from-unnamed')] };
  if (word) return { word, remarks: [phrase('file.labels-from', { given: quoted(word) })] };
  return {
    remarks: words[0] ? [phrase('file.numbered-by-place', { given: quoted(words[0]) })] : [],
  };
}

function cluesOf({ headings, rows }: Block): LabelClue[] {
  const above = headings.slice(-MOST_HEADINGS).flatMap(({ text }) => clueInHeading(text) ?? []);
  return [...rows.flatMap(({ clues }) => clues ?? []), ...above.reverse()];
}

function cluesUnder(word: string, block: Block): LabelClue[] {
  return cluesOf(block).filter((clue) => clue.word === word);
}

function distinct(tags: readonly Tags[], key: keyof Tags): string[] {
  return [...new Set(tags.flatMap((each) => each[key] || []))];
}

/** Fails if one ticket's rows have different labels. If all differ, they are only row numbers. */
function mixedLabels(rows: readonly Row[], tags: readonly Tags[]): Failure | undefined {
  const labels = distinct(tags, 'label');
  if (labels.length < 2 || labels.length >= rows.length) return undefined;
  return fail(
    'mixed-labels',
    phrase('file.mixed-labels', { line: rows[0]!.number, labels: list(labels.map(quoted)) }),
  );
}

/** Fails if labels stand below their tickets: each would name the next. Page numbers are let by. */
function labelBelow(
  [first]: readonly Tags[],
  below: readonly Words[],
  word: string | undefined,
): Failure | undefined {
  const isLabel = ({ text }: Words): unknown =>
    word ? clueInHeading(text)?.word === word : /\D/.test(text) && tagsInHeading(text).label;
  const stray = below.find(isLabel);
  if (!stray || !first || first.label) return undefined;
  return fail(
    'label-below',
    phrase('file.label-below', { line: stray.number, given: quoted(stray.text) }),
  );
}
