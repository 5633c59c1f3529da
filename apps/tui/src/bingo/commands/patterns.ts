import { unwrap } from '@parlour/engine';
import {
  countWays,
  examplesOf,
  gridOf,
  parseFormat,
  parsePattern,
  patternsOf,
  pictureOf,
  type Format,
  type Pattern,
} from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { Command } from 'commander';
import { JSON_OUTPUT, PLAIN } from '../../cli/flags.ts';
import { print, printJson } from '../../cli/output.ts';
import { painterFor } from '../../cli/paint.ts';
import { FORMAT, type BingoFlags } from '../flags.ts';
import { pictureLines } from '../patterns/picture.ts';

const USUAL_COLUMNS = 80;
const TILE_WIDTH = 39;

export const examples = {
  'bingo patterns': t('terminal.pattern.example.list', { flag: '--pattern' }),
  'bingo patterns --format us75 --json': t('terminal.pattern.example.json'),
};

export const command = new Command()
  .option(...FORMAT)
  .option(...PLAIN)
  .option(...JSON_OUTPUT)
  .action((flags: BingoFlags) => {
    const format = unwrap(parseFormat(flags.format));
    const library = patternsOf(format);
    if (flags.json) {
      const patterns = library.map(({ id, title, description, alternatives, any, ends }) => ({
        id,
        title,
        description,
        grids: alternatives.map((mask) => pictureOf(gridOf(format), mask)),
        any,
        ends,
      }));
      return printJson({ format: format.id, patterns });
    }
    const heading = { count: library.length, format: format.id, summary: format.summary };
    print(`${t('terminal.pattern.list.heading', heading)}\n`);
    if (flags.plain) for (const { id, summary } of library) print(`${id}: ${say(summary)}`);
    else printGallery(format, library);
    const grid = pictureOf(
      gridOf(format),
      unwrap(parsePattern(format, 'two-lines')).alternatives[0]!,
    );
    print(t('terminal.pattern.list.advice', { flag: '--pattern', grid }));
  });

function printGallery(format: Format, library: readonly Pattern[]): void {
  const across = Math.max(1, Math.floor((process.stdout.columns || USUAL_COLUMNS) / TILE_WIDTH));
  for (let first = 0; first < library.length; first += across) {
    const tiles = library.slice(first, first + across).map((pattern) => tile(format, pattern));
    const height = Math.max(...tiles.map(({ length }) => length));
    const lines = Array.from({ length: height }, (_, row) =>
      tiles
        .map((lines) => lines[row] ?? ' '.repeat(TILE_WIDTH))
        .join('')
        .trimEnd(),
    );
    print(`${lines.join('\n')}\n`);
  }
}

/** A pattern's first example with its name beside it, in lines of {@link TILE_WIDTH}. */
function tile(format: Format, pattern: Pattern): string[] {
  const { id, summary } = pattern;
  const paint = painterFor(process.stdout);
  const picture = pictureLines(format, examplesOf(pattern)[0]!);
  const blank = ' '.repeat(picture[0]!.length);
  const room = TILE_WIDTH - blank.length - 2;
  const count = countWays(pattern);
  const words = [
    id,
    ...say(summary).match(new RegExp(`\\S.{0,${room - 3}}(?= |$)|\\S+`, 'g'))!,
    ...(count ? [t('screen.pattern.ways', { count })] : []),
  ];
  return Array.from({ length: Math.max(picture.length, words.length) }, (_, row) => {
    const dots = (picture[row] ?? blank).replace(/[●·]/g, (sign) =>
      paint(sign === '●' ? 'accent' : 'muted', sign),
    );
    return `${dots}  ${paint(row === 0 ? 'bold' : 'muted', (words[row] ?? '').padEnd(room))}`;
  });
}
