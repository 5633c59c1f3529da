import { brushesOf, type Drawing } from '@parlour/client/internal/bingo';
import { useDraft } from '@parlour/client/internal/screens';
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
import { Screen } from '../../screen/Screen.tsx';
import { Centred } from '../../screen/space.tsx';
import { Accent } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { PatternPicture } from './PatternPicture.tsx';
import { cellSign } from './picture.ts';

const HELP = [
  'Mark the cells that a ticket needs. With t the shape also wins at each quarter turn, and with a wherever it fits. To use it in a command, give the grid under the editor to --pattern.',
];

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
  const [drawing, setDrawing] = useDraft(`pattern/${format.id}/${start.shapes[0] ?? 0}`, start);
  const [{ row, column }, setCursor] = useState({ row: 0, column: 0 });
  const { shapes, turned, anywhere } = drawing;
  const [mask = 0, ...others] = shapes;
  const brushes = brushesOf(format);
  const [height, width] = [brushes.length, brushes[0]!.length];
  const brush = brushes[row]![column]!;
  const pictures = shapes.filter(Boolean).map((shape) => pictureOf(gridOf(format), shape));
  const pattern = ownPattern(format, pictures, drawing);
  const { id, alternatives = [] }: Partial<Pattern> = pattern.ok ? pattern.value : {};
  const chance = useMemo(
    () => id && balls && prizeChances({ format: format.id, balls, pattern: id })[id],
    [format, balls, id],
  );
  const odds = chance ? ` · chance by ball ${balls}: ${chance}` : '';
  const draw = (change: Partial<Drawing>): void => setDrawing({ ...drawing, ...change });
  const finish = async (picked: string): Promise<void> => {
    await onDone(picked);
    setDrawing(start);
  };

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
        !format.perRow && { keys: ['t'], does: 'turned', run: () => draw({ turned: !turned }) },
        { keys: ['a'], does: 'anywhere', run: () => draw({ anywhere: !anywhere }) },
        { keys: ['c'], does: 'clear', run: () => draw({ shapes: [0] }) },
        pattern.ok && { keys: ['enter'], does: 'pick', run: () => finish(pattern.value.id) },
        { keys: ['escape'], does: 'back', run: onCancel },
      ]}
      help={HELP}
    >
      <Centred gap={1}>
        <Box gap={4} alignItems="center">
          <Canvas format={format} mask={mask} brush={brush} />
          <PatternPicture format={format} alternatives={alternatives} moving />
        </Box>
        <Box gap={3}>
          {!format.perRow && toggle('t', 'any way up', turned)}
          {toggle('a', 'anywhere it fits', anywhere)}
        </Box>
        <Box height={2} flexDirection="column" alignItems="center">
          {id && <Text bold>{`${counted(alternatives.length, 'way')} to win${odds}`}</Text>}
          <Text color={id || mask === 0 ? COLOUR.muted : COLOUR.bad}>
            {pattern.ok ? id : pattern.problem.message}
          </Text>
        </Box>
      </Centred>
    </Screen>
  );
}

function Canvas(props: { format: Format; mask: Mask; brush: Mask }): ReactElement {
  const { format, mask, brush } = props;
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

function toggle(letter: string, label: string, isOn: boolean): ReactElement {
  return (
    <Text>
      <Accent>{letter}</Accent>
      {` ${label}: ${isOn ? 'yes' : 'no '}`}
    </Text>
  );
}
