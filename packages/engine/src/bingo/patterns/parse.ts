import { list, phrase } from '@parlour/messages';
import { fail, ok, type Failure, type Result } from '../../result.ts';
import { quoted } from '../../words.ts';
import { gridOf, type Format, type Prize } from '../formats.ts';
import { patternsOf } from './library.ts';
import { rowMasks } from './lines.ts';
import { placements, type Freedom, type Mask, type Pattern } from './pattern.ts';
import { named } from './usual.ts';

/** The most alternatives of a user's own pattern, turns and positions included. */
const MAX_ALTERNATIVES = 100;

const MAX_LENGTH = 4000;

/** A cell or a row left empty, as a spreadsheet leaves it. Dropping it would close up the shape. */
const GAP = /(^|[,/\n]) *,|\S\t\t+\S|\/\s*\/|\n\s*\n/;

const FREEDOMS = ['turned', 'anywhere'] as const;

/** Other names that halls use. */
const ALIASES: Readonly<Record<string, string>> = {
  x: 'diagonals',
  'letter-x': 'diagonals',
  'four-corners': 'corners',
  'one-line': 'line',
  blackout: 'full',
  coverall: 'full',
  'full-house': 'full',
  house: 'full',
  housie: 'full',
  housey: 'full',
  'full-housie': 'full',
  tambola: 'full',
  tombola: 'full',
  'early-5': 'early-five',
  'jaldi-five': 'early-five',
  'jaldi-5': 'early-five',
  'quick-five': 'early-five',
  'quick-5': 'early-five',
  'first-five': 'early-five',
  'fastest-five': 'early-five',
  '4-corners': 'corners',
  'first-line': 'top-line',
  'top-row': 'top-line',
  'second-line': 'middle-line',
  'middle-row': 'middle-line',
  'third-line': 'bottom-line',
  'last-line': 'bottom-line',
  'bottom-row': 'bottom-line',
  terna: 'terno',
  quaterno: 'quaterna',
  cuaterna: 'quaterna',
  quintina: 'cinquina',
  center: 'centre',
  checkerboard: 'chequerboard',
};

/**
 * Reads a pattern's name, or a grid such as `X.X/.X./X.X`. Rows end at a stroke, a space or a line
 * end; `|` separates alternatives; and the words `turned` and `anywhere` may follow.
 */
export function parsePattern(format: Format, input: unknown): Result<Pattern> {
  if (typeof input !== 'string') return unknownPattern(format, input);
  if (input.length > MAX_LENGTH || input.split('|').length > MAX_ALTERNATIVES) {
    return fail('too-large', phrase('pattern.too-long'));
  }
  const text = input.trim().toLowerCase();
  const name = text.replace(/[\s_]+/g, '-').replace(/([a-z])(\d)/, '$1-$2');
  const known = patternsOf(format).find(({ id }) => id === name || id === ALIASES[name]);
  if (known) return ok(known);
  // Between lines, tabs are a spreadsheet's commas: trimming one would hide an empty cell.
  const cells = text.includes('\n') ? input.toLowerCase().replaceAll('\t', ',') : text;
  const grids = cells.replace(/\b(turned|anywhere)\b/g, '').trim();
  if (!/[./|#*\n]|^[x01\s_-]+$/.test(grids)) return unknownPattern(format, input);
  const freedom = { turned: text.includes('turned'), anywhere: text.includes('anywhere') };
  const pictures: string[] = [];
  for (const grid of grids.split('|')) {
    const picture = parsePicture(format, grid, freedom);
    if (!picture.ok) return picture;
    pictures.push(picture.value);
  }
  return ownPattern(format, pictures, freedom);
}

/** A user's own pattern, from pictures as `pictureOf` draws them. */
export function ownPattern(
  format: Format,
  pictures: readonly string[],
  freedom: Freedom = {},
): Result<Pattern> {
  const masks = pictures.flatMap((picture) => placements(gridOf(format), picture, freedom));
  const alternatives = [...new Set(masks)];
  const freedoms = FREEDOMS.filter((word) => freedom[word]);
  const id = [pictures.join('|'), ...freedoms].join(' ');
  const summary = phrase('pattern.shape.own', {
    turned: `${!!freedom.turned}`,
    anywhere: `${!!freedom.anywhere}`,
  });
  const pattern = named(id, phrase('pattern.name.own'), summary, alternatives);
  return checkAlternatives(format, alternatives, freedom) ?? ok(pattern);
}

export function prizeFor(format: Format, pattern: Pattern): Prize {
  const usual = format.prizes.find((prize) => prize.pattern.id === pattern.id);
  return usual ?? { title: pattern.title, name: pattern.name, pattern };
}

function parsePicture(format: Format, text: string, { anywhere }: Freedom): Result<string> {
  const badCharacter = /[^x#*1.0_\s/,-]/u.exec(text);
  if (badCharacter) {
    return fail(
      'bad-grid',
      phrase('pattern.bad-character', { wanted: 'X', given: quoted(badCharacter[0]) }),
    );
  }
  if (anywhere && GAP.test(text.trim())) {
    return fail('bad-grid', phrase('pattern.gap'));
  }
  const rowEnd = /[/\n]/.test(text.trim()) ? /[/\n]/ : /\s/;
  const rows = text
    .split(rowEnd)
    .map((row) =>
      row
        .replace(/[\s,]/g, '')
        .replace(/[x#*1]/g, 'X')
        .replace(/[^X]/g, '.'),
    )
    .filter((row) => row !== '');
  const { width, height } = gridOf(format);
  if (anywhere ? rows.length > height : rows.length !== height) {
    const sizes = { format: format.id, needed: height, rows: rows.length };
    return fail(
      'bad-grid',
      rows.length < height
        ? phrase('pattern.too-few-rows', { ...sizes, word: 'anywhere' })
        : phrase('pattern.too-many-rows', sizes),
    );
  }
  const needed = anywhere ? Math.min(width, rows[0]?.length ?? 0) : width;
  const uneven = rows.findIndex((row) => row.length !== needed);
  if (uneven < 0) return ok(rows.join('/'));
  const cells = rows[uneven]!.length;
  return fail('bad-grid', phrase('pattern.uneven-row', { row: uneven + 1, cells, needed }));
}

function checkAlternatives(
  format: Format,
  alternatives: readonly Mask[],
  { turned }: Freedom,
): Failure | undefined {
  if (alternatives.length === 0 || alternatives.some((mask) => (mask & ~format.free) === 0)) {
    return fail('empty-pattern', phrase('pattern.empty'));
  }
  const rows = rowMasks(gridOf(format));
  const cutsRow = (mask: Mask): boolean => rows.some((row) => mask & row && ~mask & row);
  if (format.perRow && (turned || alternatives.some(cutsRow))) {
    return fail('bad-grid', phrase('pattern.whole-rows', { format: format.id }));
  }
  if (alternatives.length <= MAX_ALTERNATIVES) return undefined;
  const ways = alternatives.length;
  return fail('too-large', phrase('pattern.too-many-ways', { most: MAX_ALTERNATIVES, ways }));
}

function unknownPattern(format: Format, input: unknown): Failure {
  const names = patternsOf(format)
    .slice(0, 5)
    .map(({ id }) => id);
  const advice = { names: list(names, ', '), wanted: 'X' };
  const named = format.fingerprint ? format.name : format.id;
  return fail(
    'unknown-pattern',
    input === undefined
      ? phrase('pattern.missing', advice)
      : phrase('pattern.unknown', { given: quoted(input), format: named, ...advice }),
  );
}
