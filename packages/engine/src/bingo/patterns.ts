/** A set of a ticket's cells. Bit 0 is the top left, and the bits run along each row in turn. */
export type Mask = number;

/** A shape that wins. A ticket needs every cell of any one alternative. */
export interface Pattern {
  readonly id: string;
  readonly alternatives: readonly Mask[];
}

/** The mask of a picture in which `X` is a wanted cell and `.` any other. */
export function maskOf(picture: string): Mask {
  const cells = [...picture.replace(/\s/g, '')];
  return cells.reduce((mask, cell, index) => (cell === 'X' ? mask | (1 << index) : mask), 0);
}

/** Whether a mask holds the cell with this index. */
export function hasCell(mask: Mask, cell: number): boolean {
  return ((mask >>> cell) & 1) === 1;
}

/** The four corners of a 5×5 ticket. */
export const CORNERS: Pattern = {
  id: 'corners',
  alternatives: [maskOf('X...X ..... ..... ..... X...X')],
};

/** Both diagonals of a 5×5 ticket. */
export const DIAGONALS: Pattern = {
  id: 'diagonals',
  alternatives: [maskOf('X...X .X.X. ..X.. .X.X. X...X')],
};

/** Every cell of a 5×5 ticket. */
export const FULL: Pattern = {
  id: 'full',
  alternatives: [maskOf('XXXXX XXXXX XXXXX XXXXX XXXXX')],
};
