import { phrase, type Phrase } from '@parlour/messages';
import { gridOf, type Format } from '../formats.ts';
import { columnMasks, diagonalMasks, rowMasks } from './lines.ts';
import { CORNERS, EARLY_FIVE, IN_ONE_ROW, LINES } from './ninety.ts';
import { placements, unions, type Freedom, type Grid, type Mask, type Pattern } from './pattern.ts';
import * as usual from './usual.ts';

/** An id, a name, what it takes, a picture, and where else that counts. */
type Drawing = readonly [
  id: string,
  name: Phrase,
  summary: Phrase,
  picture: string,
  freedom?: Freedom,
];

const TURNED = { turned: true };
const ANYWHERE = { turned: true, anywhere: true };

/** The shapes that halls use, by the width of a square ticket. */
const DRAWINGS: Readonly<Record<number, readonly Drawing[]>> = {
  5: [
    [
      'plus',
      phrase('pattern.name.plus'),
      phrase('pattern.shape.plus'),
      '..X../..X../XXXXX/..X../..X..',
    ],
    [
      'small-plus',
      phrase('pattern.name.small-plus'),
      phrase('pattern.shape.small-plus'),
      '...../..X../.XXX./..X../.....',
    ],
    [
      'frame',
      phrase('pattern.name.frame'),
      phrase('pattern.shape.frame'),
      'XXXXX/X...X/X...X/X...X/XXXXX',
    ],
    [
      'inner-frame',
      phrase('pattern.name.inner-frame'),
      phrase('pattern.shape.inner-frame'),
      '...../.XXX./.X.X./.XXX./.....',
    ],
    [
      'inner-corners',
      phrase('pattern.name.inner-corners'),
      phrase('pattern.shape.inner-corners'),
      '...../.X.X./...../.X.X./.....',
    ],
    [
      'diamond',
      phrase('pattern.name.diamond'),
      phrase('pattern.shape.diamond'),
      '..X../.X.X./X...X/.X.X./..X..',
    ],
    [
      'postage-stamp',
      phrase('pattern.name.postage-stamp'),
      phrase('pattern.shape.postage-stamp'),
      'XX.../XX...',
      TURNED,
    ],
    ['four-pack', phrase('pattern.name.four-pack'), block(2, 2), 'XX/XX', ANYWHERE],
    ['six-pack', phrase('pattern.name.six-pack'), block(2, 3), 'XXX/XXX', ANYWHERE],
    ['eight-pack', phrase('pattern.name.eight-pack'), block(2, 4), 'XXXX/XXXX', ANYWHERE],
    ['nine-pack', phrase('pattern.name.nine-pack'), block(3, 3), 'XXX/XXX/XXX', ANYWHERE],
    [
      'kite',
      phrase('pattern.name.kite'),
      phrase('pattern.shape.kite'),
      'XX.../XX.../..X../...X./....X',
      TURNED,
    ],
    [
      'arrow',
      phrase('pattern.name.arrow'),
      phrase('pattern.shape.arrow'),
      'XXX../XX.../X.X../...X./....X',
      TURNED,
    ],
    [
      'pyramid',
      phrase('pattern.name.pyramid'),
      phrase('pattern.shape.pyramid'),
      '...../...../..X../.XXX./XXXXX',
      TURNED,
    ],
    [
      'bow-tie',
      phrase('pattern.name.bow-tie'),
      phrase('pattern.shape.bow-tie'),
      'X...X/XX.XX/XXXXX/XX.XX/X...X',
      TURNED,
    ],
    [
      'railway',
      phrase('pattern.name.railway'),
      phrase('pattern.shape.railway'),
      '...../XXXXX/...../XXXXX/.....',
      TURNED,
    ],
    [
      'sandwich',
      phrase('pattern.name.sandwich'),
      phrase('pattern.shape.sandwich'),
      'XXXXX/...../...../...../XXXXX',
      TURNED,
    ],
    [
      'layer-cake',
      phrase('pattern.name.layer-cake'),
      phrase('pattern.shape.layer-cake'),
      'XXXXX/...../XXXXX/...../XXXXX',
    ],
    [
      'chequerboard',
      phrase('pattern.name.chequerboard'),
      phrase('pattern.shape.chequerboard'),
      'X.X.X/.X.X./X.X.X/.X.X./X.X.X',
    ],
    [
      'heart',
      phrase('pattern.name.heart'),
      phrase('pattern.shape.heart'),
      '.X.X./X.X.X/X...X/.X.X./..X..',
    ],
    [
      'tree',
      phrase('pattern.name.tree'),
      phrase('pattern.shape.tree'),
      '..X../.XXX./XXXXX/..X../..X..',
    ],
    [
      'crazy-l',
      phrase('pattern.name.crazy-l'),
      phrase('pattern.shape.crazy-l'),
      'X..../X..../X..../X..../XXXXX',
      TURNED,
    ],
    [
      'crazy-t',
      phrase('pattern.name.crazy-t'),
      phrase('pattern.shape.crazy-t'),
      'XXXXX/..X../..X../..X../..X..',
      TURNED,
    ],
    letter('C', 'XXXXX/X..../X..../X..../XXXXX'),
    letter('E', 'XXXXX/X..../XXXX./X..../XXXXX'),
    letter('H', 'X...X/X...X/XXXXX/X...X/X...X'),
    letter('L', 'X..../X..../X..../X..../XXXXX'),
    letter('M', 'X...X/XX.XX/X.X.X/X...X/X...X'),
    letter('N', 'X...X/XX..X/X.X.X/X..XX/X...X'),
    letter('T', 'XXXXX/..X../..X../..X../..X..'),
    letter('U', 'X...X/X...X/X...X/X...X/XXXXX'),
    letter('Y', 'X...X/.X.X./..X../..X../..X..'),
    letter('Z', 'XXXXX/...X./..X../.X.../XXXXX'),
  ],
  4: [
    ['frame', phrase('pattern.name.frame'), phrase('pattern.shape.frame'), 'XXXX/X..X/X..X/XXXX'],
    [
      'postage-stamp',
      phrase('pattern.name.postage-stamp'),
      phrase('pattern.shape.postage-stamp'),
      'XX../XX..',
      TURNED,
    ],
    ['four-pack', phrase('pattern.name.four-pack'), block(2, 2), 'XX/XX', ANYWHERE],
    ['six-pack', phrase('pattern.name.six-pack'), block(2, 3), 'XXX/XXX', ANYWHERE],
    [
      'crazy-l',
      phrase('pattern.name.crazy-l'),
      phrase('pattern.shape.crazy-l'),
      'X.../X.../X.../XXXX',
      TURNED,
    ],
    letter('Z', 'XXXX/..X./.X../XXXX'),
  ],
  3: [
    ['plus', phrase('pattern.name.plus'), phrase('pattern.shape.plus'), '.X./XXX/.X.'],
    ['frame', phrase('pattern.name.frame'), phrase('pattern.shape.frame'), 'XXX/X.X/XXX'],
  ],
};

const libraries = new Map<string, readonly Pattern[]>();

/** Every named pattern of a format, the commonest first. */
export function patternsOf(format: Format): readonly Pattern[] {
  // All decks on one shape of card have the same patterns.
  const key = format.fingerprint ? `${format.rows} ${format.free}` : format.id;
  if (!libraries.has(key)) libraries.set(key, drawLibrary(format));
  return libraries.get(key)!;
}

function drawLibrary(format: Format): Pattern[] {
  const grid = gridOf(format);
  const common = [usual.line(grid), usual.twoLines(grid), usual.full(grid)];
  if (format.perRow) {
    const own = format.prizes.map(({ pattern }) => pattern);
    const others = [...common, ...LINES, EARLY_FIVE, CORNERS, ...IN_ONE_ROW];
    return [...own, ...others.filter(({ id }) => own.every((pattern) => pattern.id !== id))];
  }
  return [
    ...common,
    ...squarePatterns(grid, format.free),
    ...DRAWINGS[grid.width]!.map(([id, name, summary, picture, freedom]) =>
      usual.named(id, name, summary, placements(grid, picture, freedom)),
    ),
  ];
}

function squarePatterns(grid: Grid, free: Mask): Pattern[] {
  const hardways = usual.line(grid).alternatives.filter((mask) => (mask & free) === 0);
  const stamps = placements(grid, 'XX/XX', TURNED);
  return [
    usual.corners(grid),
    usual.diagonals(grid),
    free
      ? usual.named(
          'hardway',
          phrase('pattern.name.hardway'),
          phrase('pattern.shape.hardway'),
          hardways,
        )
      : usual.centre(grid),
    usual.named('row', phrase('pattern.name.row'), phrase('pattern.shape.row'), rowMasks(grid)),
    usual.named(
      'column',
      phrase('pattern.name.column'),
      phrase('pattern.shape.column'),
      columnMasks(grid),
    ),
    usual.named(
      'one-diagonal',
      phrase('pattern.name.one-diagonal'),
      phrase('pattern.shape.one-diagonal'),
      diagonalMasks(grid),
    ),
    ...(grid.width === 5
      ? [
          usual.named(
            'two-stamps',
            phrase('pattern.name.two-stamps'),
            phrase('pattern.shape.two-stamps'),
            unions(stamps, 2),
          ),
        ]
      : []),
  ];
}

function block(rows: number, columns: number): Phrase {
  return phrase('pattern.shape.block', { rows, columns });
}

function letter(letter: string, picture: string): Drawing {
  const name = phrase('pattern.name.letter', { letter });
  return [
    `letter-${letter.toLowerCase()}`,
    name,
    phrase('pattern.shape.letter', { letter }),
    picture,
  ];
}
