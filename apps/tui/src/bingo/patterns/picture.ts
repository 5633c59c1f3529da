import { gridOf, hasCell, type Format, type Mask } from '@parlour/engine/internal/bingo';

/** A cell of a pattern's picture: `●` wanted, `·` not, and `○` the free cell. */
export function cellSign(format: Format, mask: Mask, cell: number): string {
  return hasCell(format.free, cell) ? '○' : hasCell(mask, cell) ? '●' : '·';
}

export function pictureLines(format: Format, mask: Mask): string[] {
  const { width, height } = gridOf(format);
  return Array.from({ length: height }, (_, row) =>
    format.columns.map((_, column) => cellSign(format, mask, row * width + column)).join(' '),
  );
}
