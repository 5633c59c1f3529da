import { brushesOf, type Drawing } from '@parlour/client/internal/bingo';
import {
  gridOf,
  hasCell,
  ownPattern,
  pictureOf,
  prizeChances,
  type Format,
  type Mask,
  type Pattern,
} from '@parlour/engine/internal/bingo';
import { counted } from '@parlour/engine/internal/shared';
import { Box, Text } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import { Prose } from '../../screen/Prose.tsx';
import { Screen } from '../../screen/Screen.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { PatternPicture } from './PatternPicture.tsx';
import { cellSign } from './picture.ts';

interface Props {
  readonly format: Format;
  /** The draw that the pattern's chance is given for, if it has a length. */
  readonly balls: number | undefined;
  /** Its first shape is edited, and any others are kept. */
  readonly start: Drawing;
  readonly onDone: (pattern: string) => unknown;
  readonly onCancel: () => void;
}

/** Draws a pattern of one's own, a cell at a time; where tickets have blanks, a row at a time. */
export function Editor({ format, balls, start, onDone, onCancel }: Props): ReactElement {
  const [drawing, setDrawing] = useState(start);
  const [{ row, column }, setCursor] = useState({ row: 0, column: 0 });
  const { shapes, turned, anywhere } = drawing;
  const [mask = 0, ...others] = shapes;
  const brushes = brushesOf(format);
  const [height, width] = [brushes.length, brushes[0]!.length];
  const brush = brushes[row]![column]!;
  const pictures = shapes.filter(Boolean).map((shape) => pictureOf(gridOf(format), shape));
  const pattern = ownPattern(format, pictures, drawing);
  const draw = (change: Partial<Drawing>): void => setDrawing({ ...drawing, ...change });

  const move = (key: string): void =>
    setCursor({
      row: (row + height + Number(key === 'down') - Number(key === 'up')) % height,
      column: (column + width + Number(key === 'right') - Number(key === 'left')) % width,
    });
  return (
    <Screen
      title="Your own pattern"
      status={format.title}
      bindings={[
        { keys: ['left', 'right', 'up', 'down'], does: 'move', run: move },
        {
          keys: ['space', 'x'],
          does: 'mark',
          run: () => draw({ shapes: [mask ^ brush, ...others] }),
        },
        !format.perRow && { keys: ['t'], run: () => draw({ turned: !turned }) },
        { keys: ['a'], run: () => draw({ anywhere: !anywhere }) },
        { keys: ['c'], does: 'clear', run: () => draw({ shapes: [0] }) },
        pattern.ok && { keys: ['enter'], does: 'pick', run: () => onDone(pattern.value.id) },
        { keys: ['escape'], does: 'back', run: onCancel },
      ]}
      help={
        <Prose>
          {'\n'}Mark the cells that a ticket needs. With t the shape also wins at each quarter turn,
          and with a wherever it fits. To use it in a command, give the grid under the editor to
          --pattern.
        </Prose>
      }
    >
      <Box flexGrow={1} flexDirection="column" alignItems="center" justifyContent="center" gap={1}>
        <Box gap={4} alignItems="center">
          <Canvas format={format} mask={mask} brush={brush} />
          <PatternPicture
            format={format}
            alternatives={pattern.ok ? pattern.value.alternatives : []}
            moving
          />
        </Box>
        <Box gap={3}>
          {!format.perRow && <Switch letter="t" isOn={turned} label="any way up" />}
          <Switch letter="a" isOn={anywhere} label="anywhere it fits" />
        </Box>
        <Box height={2} flexDirection="column" alignItems="center">
          {pattern.ok ? (
            <Verdict format={format} balls={balls} pattern={pattern.value} />
          ) : (
            <Text color={mask === 0 ? COLOUR.muted : COLOUR.bad}>{pattern.problem.message}</Text>
          )}
        </Box>
      </Box>
    </Screen>
  );
}

function Canvas({
  format,
  mask,
  brush,
}: {
  format: Format;
  mask: Mask;
  brush: Mask;
}): ReactElement {
  const { width, height } = gridOf(format);
  return (
    <Box flexDirection="column" paddingX={1} borderStyle="round" borderColor={COLOUR.muted}>
      {Array.from({ length: height }, (_, row) => (
        <Text key={row}>
          {format.columns.map((_, column) => {
            const cell = row * width + column;
            const [left, right] = hasCell(brush, cell) ? '[]' : '  ';
            return (
              <Text key={column} bold>
                {left}
                <Text color={hasCell(mask, cell) ? COLOUR.accent : COLOUR.muted}>
                  {cellSign(format, mask, cell)}
                </Text>
                {right}
              </Text>
            );
          })}
        </Text>
      ))}
    </Box>
  );
}

function Switch({
  letter,
  isOn,
  label,
}: {
  letter: string;
  isOn: boolean;
  label: string;
}): ReactElement {
  return (
    <Text>
      <Text color={COLOUR.accent} bold>
        {letter}
      </Text>
      {` ${label}: ${isOn ? 'yes' : 'no '}`}
    </Text>
  );
}

function Verdict(props: Pick<Props, 'format' | 'balls'> & { pattern: Pattern }): ReactElement {
  const { format, balls, pattern } = props;
  const { id, alternatives } = pattern;
  const chance = useMemo(
    () => balls && prizeChances({ format: format.id, balls, pattern: id })[id],
    [format, balls, id],
  );
  return (
    <>
      <Text bold>
        {counted(alternatives.length, 'way')} to win
        {chance && ` · chance by ball ${balls}: ${chance}`}
      </Text>
      <Text color={COLOUR.muted}>{id}</Text>
    </>
  );
}
