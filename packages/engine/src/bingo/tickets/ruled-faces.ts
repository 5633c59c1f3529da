import { centreLines, leastWidthOf, widthOf, wrapText } from '../../fixed-width.ts';

/** What a terminal or a mail has room for. Only a word that cannot be broken makes a card wider. */
const PAGE_COLUMNS = 80;

const JOINTS = { top: '┌┬┐', between: '├┼┤', bottom: '└┴┘' };

export interface FaceCell {
  readonly face: string;
  readonly marked?: boolean;
}

/** The line above, between or below the rows of a card whose cells hold these `widths` of text. */
export function ruleOf(place: keyof typeof JOINTS, widths: readonly number[]): string {
  const [left, joint, right] = JOINTS[place];
  return `${left}${widths.map((width) => '─'.repeat(width + 2)).join(joint)}${right}`;
}

/** A deck's card in a ruled grid, with its marks in brackets. No face is shortened. */
export function ruleFaces(rows: readonly (readonly FaceCell[])[]): string {
  const widths = widthsOf(rows);
  const drawn = rows.map((row) => {
    const wrapped = row.map(({ face }, cell) => wrapText(face, widths[cell]!));
    const height = Math.max(...wrapped.map(({ length }) => length));
    const boxes = wrapped.map((lines, cell) =>
      centreLines(lines, widths[cell]!, height).map((line) =>
        row[cell]!.marked ? `[${line}]` : ` ${line} `,
      ),
    );
    return boxes[0]!.map((_, line) => `│${boxes.map((box) => box[line]).join('│')}│`).join('\n');
  });
  return [
    ruleOf('top', widths),
    drawn.join(`\n${ruleOf('between', widths)}\n`),
    ruleOf('bottom', widths),
  ].join('\n');
}

/** The columns are alike, except that one with a long word takes room from the others. */
function widthsOf(rows: readonly (readonly FaceCell[])[]): number[] {
  const least = rows[0]!.map((_, cell) =>
    Math.max(...rows.map((row) => leastWidthOf(row[cell]!.face))),
  );
  for (let usual = Math.max(...rows.flat().map(({ face }) => widthOf(face))); ; usual--) {
    const widths = least.map((width) => Math.max(width, usual));
    if (usual <= 1 || ruleOf('top', widths).length <= PAGE_COLUMNS) return widths;
  }
}
