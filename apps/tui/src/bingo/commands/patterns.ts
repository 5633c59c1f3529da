import { unwrap } from '@parlour/engine';
import {
  gridOf,
  parseFormat,
  patternsOf,
  pictureOf,
  type Format,
  type Pattern,
} from '@parlour/engine/internal/bingo';
import { counted } from '@parlour/engine/internal/shared';
import { Command } from 'commander';
import { JSON_OUTPUT, PLAIN } from '../../cli/flags.ts';
import { print, printJson } from '../../cli/output.ts';
import { painterFor } from '../../cli/paint.ts';
import { FORMAT, type BingoFlags } from '../flags.ts';
import { pictureLines } from '../patterns/picture.ts';

const USUAL_COLUMNS = 80;
const TILE_WIDTH = 39;

export const examples = {
  'bingo patterns': 'See every shape that --pattern knows',
  'bingo patterns --format us75 --json': 'Get each way to win as a grid',
};

export const command = new Command()
  .option(...FORMAT)
  .option(...PLAIN)
  .option(...JSON_OUTPUT)
  .action((flags: BingoFlags) => {
    const format = unwrap(parseFormat(flags.format));
    const library = patternsOf(format);
    if (flags.json) {
      const patterns = library.map(({ alternatives, ...words }) => ({
        ...words,
        grids: alternatives.map((mask) => pictureOf(gridOf(format), mask)),
      }));
      return printJson({ format: format.id, patterns });
    }
    print(`${counted(library.length, 'pattern')} of ${format.id} (${format.description})\n`);
    if (flags.plain) for (const { id, description } of library) print(`${id}: ${description}`);
    else printGallery(format, library);
    const example = pictureOf(gridOf(format), library[1]!.alternatives[0]!);
    print(`Give --pattern a name, or a grid such as ${example}`);
  });

function printGallery(format: Format, library: readonly Pattern[]): void {
  const across = Math.max(1, Math.floor((process.stdout.columns || USUAL_COLUMNS) / TILE_WIDTH));
  for (let first = 0; first < library.length; first += across) {
    const tiles = library.slice(first, first + across).map((pattern) => tile(format, pattern));
    const lines = tiles[0]!.map((_, row) =>
      tiles
        .map((lines) => lines[row])
        .join('')
        .trimEnd(),
    );
    print(`${lines.join('\n')}\n`);
  }
}

/** A pattern's first alternative with its name beside it, in lines of {@link TILE_WIDTH}. */
function tile(format: Format, { id, description, alternatives }: Pattern): string[] {
  const paint = painterFor(process.stdout);
  const picture = pictureLines(format, alternatives[0]!);
  const room = TILE_WIDTH - picture[0]!.length - 2;
  const words = [
    id,
    ...description.match(new RegExp(`\\S.{0,${room - 3}}(?= |$)`, 'g'))!,
    alternatives.length > 1 ? `${alternatives.length} ways` : '',
  ];
  return picture.map((line, row) => {
    const dots = line.replace(/[●·]/g, (sign) => paint(sign === '●' ? 'accent' : 'muted', sign));
    return `${dots}  ${paint(row === 0 ? 'bold' : 'muted', (words[row] ?? '').padEnd(room))}`;
  });
}
