import { gridOf, type Format } from '../formats.ts';
import { placements, unions, type Freedom, type Grid, type Mask, type Pattern } from './pattern.ts';
import * as usual from './usual.ts';

/** An id, what it takes, a picture, and where else that counts. */
type Drawing = readonly [id: string, description: string, picture: string, freedom?: Freedom];

const TURNED = { turned: true };
const ANYWHERE = { turned: true, anywhere: true };

/** The shapes that halls use, by the width of the ticket. */
const DRAWINGS: Readonly<Record<number, readonly Drawing[]>> = {
  5: [
    ['plus', 'the middle row and column', '..X../..X../XXXXX/..X../..X..'],
    ['small-plus', 'a cross of five in the middle', '...../..X../.XXX./..X../.....'],
    ['frame', 'the whole edge', 'XXXXX/X...X/X...X/X...X/XXXXX'],
    ['inner-frame', 'the ring round the centre', '...../.XXX./.X.X./.XXX./.....'],
    ['inner-corners', "the inner ring's corners", '...../.X.X./...../.X.X./.....'],
    ['diamond', 'a diamond that touches each side', '..X../.X.X./X...X/.X.X./..X..'],
    ['postage-stamp', 'a 2×2 block in any corner', 'XX.../XX...', TURNED],
    ['four-pack', 'any 2×2 block', 'XX/XX', ANYWHERE],
    ['six-pack', 'any 2×3 block', 'XXX/XXX', ANYWHERE],
    ['eight-pack', 'any 2×4 block', 'XXXX/XXXX', ANYWHERE],
    ['nine-pack', 'any 3×3 block', 'XXX/XXX/XXX', ANYWHERE],
    ['kite', 'a corner block with its diagonal', 'XX.../XX.../..X../...X./....X', TURNED],
    ['arrow', 'an arrow into any corner', 'XXX../XX.../X.X../...X./....X', TURNED],
    ['pyramid', 'a pyramid on any side', '...../...../..X../.XXX./XXXXX', TURNED],
    ['bow-tie', 'a bow tie, either way', 'X...X/XX.XX/XXXXX/XX.XX/X...X', TURNED],
    ['railway', 'the two lines beside the middle one', '...../XXXXX/...../XXXXX/.....', TURNED],
    ['sandwich', 'two opposite edges', 'XXXXX/...../...../...../XXXXX', TURNED],
    ['layer-cake', 'the top, middle and bottom rows', 'XXXXX/...../XXXXX/...../XXXXX'],
    ['chequerboard', 'every other cell', 'X.X.X/.X.X./X.X.X/.X.X./X.X.X'],
    ['heart', 'the outline of a heart', '.X.X./X.X.X/X...X/.X.X./..X..'],
    ['tree', 'a fir tree', '..X../.XXX./XXXXX/..X../..X..'],
    ['crazy-l', 'an L, any way up', 'X..../X..../X..../X..../XXXXX', TURNED],
    ['crazy-t', 'a T, any way up', 'XXXXX/..X../..X../..X../..X..', TURNED],
    ['letter-c', 'the letter C', 'XXXXX/X..../X..../X..../XXXXX'],
    ['letter-e', 'the letter E', 'XXXXX/X..../XXXX./X..../XXXXX'],
    ['letter-h', 'the letter H', 'X...X/X...X/XXXXX/X...X/X...X'],
    ['letter-l', 'the letter L', 'X..../X..../X..../X..../XXXXX'],
    ['letter-m', 'the letter M', 'X...X/XX.XX/X.X.X/X...X/X...X'],
    ['letter-n', 'the letter N', 'X...X/XX..X/X.X.X/X..XX/X...X'],
    ['letter-t', 'the letter T', 'XXXXX/..X../..X../..X../..X..'],
    ['letter-u', 'the letter U', 'X...X/X...X/X...X/X...X/XXXXX'],
    ['letter-y', 'the letter Y', 'X...X/.X.X./..X../..X../..X..'],
    ['letter-z', 'the letter Z', 'XXXXX/...X./..X../.X.../XXXXX'],
  ],
  4: [
    ['frame', 'the whole edge', 'XXXX/X..X/X..X/XXXX'],
    ['postage-stamp', 'a 2×2 block in any corner', 'XX../XX..', TURNED],
    ['four-pack', 'any 2×2 block', 'XX/XX', ANYWHERE],
    ['six-pack', 'any 2×3 block', 'XXX/XXX', ANYWHERE],
    ['crazy-l', 'an L, any way up', 'X.../X.../X.../XXXX', TURNED],
    ['letter-z', 'the letter Z', 'XXXX/..X./.X../XXXX'],
  ],
  3: [
    ['plus', 'the middle row and column', '.X./XXX/.X.'],
    ['frame', 'the whole edge', 'XXX/X.X/XXX'],
  ],
  9: [
    ['top-line', 'the top row', 'XXXXXXXXX'],
    ['middle-line', 'the middle row', '/XXXXXXXXX'],
    ['bottom-line', 'the bottom row', '//XXXXXXXXX'],
  ],
};

const libraries = new Map<Format, readonly Pattern[]>();

/** Every named pattern of a format, the commonest first. */
export function patternsOf(format: Format): readonly Pattern[] {
  if (!libraries.has(format)) libraries.set(format, drawLibrary(format));
  return libraries.get(format)!;
}

function drawLibrary(format: Format): Pattern[] {
  const grid = gridOf(format);
  return [
    usual.line(grid),
    usual.twoLines(grid),
    usual.full(grid),
    ...(format.perRow ? [] : squarePatterns(grid, format.free)),
    ...DRAWINGS[grid.width]!.map(([id, description, picture, freedom]) =>
      usual.named(id, description, placements(grid, picture, freedom)),
    ),
  ];
}

function squarePatterns(grid: Grid, free: Mask): Pattern[] {
  const hardways = usual.line(grid).alternatives.filter((mask) => (mask & free) === 0);
  const stamps = placements(grid, 'XX/XX', TURNED);
  return [
    usual.corners(grid),
    usual.diagonals(grid),
    free ? usual.named('hardway', 'a line without the free cell', hardways) : usual.centre(grid),
    usual.named('row', 'any row', usual.rowMasks(grid)),
    usual.named('column', 'any column', usual.columnMasks(grid)),
    usual.named('one-diagonal', 'either diagonal', usual.diagonalMasks(grid)),
    ...(grid.width === 5
      ? [usual.named('two-stamps', 'blocks in two corners', unions(stamps, 2))]
      : []),
  ];
}
