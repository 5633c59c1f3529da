import type { Format, Mask } from '@parlour/engine/internal/bingo';
import { Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import { COLOUR } from '../../screen/theme.ts';
import { pictureLines } from './picture.ts';

const TURN_MS = 800;

interface Props {
  readonly format: Format;
  /** The ways to win. The first is shown, or each in turn if the picture is `moving`. */
  readonly alternatives: readonly Mask[];
  readonly moving?: boolean;
  readonly colour?: string;
  /** Draws each cell as a block of so many rows, for a hall. */
  readonly scale?: number | undefined;
}

export function PatternPicture(props: Props): ReactElement {
  const { format, alternatives, moving = false, colour = COLOUR.accent, scale = 0 } = props;
  const [turn, setTurn] = useState(0);
  const isMoving = moving && alternatives.length > 1;
  useEffect(() => {
    if (!isMoving) return;
    const timer = setInterval(() => setTurn((turn) => turn + 1), TURN_MS);
    return () => clearInterval(timer);
  }, [isMoving]);
  const mask = alternatives[isMoving ? turn % alternatives.length : 0] ?? 0;
  const lines = pictureLines(format, mask);
  return <Text color={colour}>{scale > 0 ? enlarge(lines, scale) : lines.join('\n')}</Text>;
}

/** Half of each block's last row is left as a gap. */
function enlarge(lines: readonly string[], scale: number): string {
  const draw = (line: string, isLast: boolean): string =>
    line.replace(/\S/g, (sign) =>
      sign === '·'
        ? (isLast ? ' ' : '░').repeat(2 * scale + 1)
        : (isLast ? '▀' : '█').repeat(2 * scale + 1),
    );
  return lines
    .flatMap((line) => [...Array<string>(scale).fill(draw(line, false)), draw(line, true)])
    .join('\n');
}
