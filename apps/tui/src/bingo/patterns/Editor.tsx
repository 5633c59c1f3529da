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
import { say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import { Screen } from '../../screen/Screen.tsx';
import { Centred } from '../../screen/space.tsx';
import { Accent } from '../../screen/text.tsx';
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
      title={t('terminal.pattern.editor.title')}
      status={say(format.name)}
      bindings={[
        { keys: ['left', 'right', 'up', 'down'], does: t('terminal.pattern.key.move'), run: move },
        {
          keys: ['space', 'x'],
          does: t('terminal.pattern.key.mark'),
          run: () => draw({ shapes: [mask ^ brush, ...others] }),
        },
        !format.perRow && {
          keys: ['t'],
          does: t('terminal.pattern.key.turned'),
          run: () => draw({ turned: !turned }),
        },
        {
          keys: ['a'],
          does: t('terminal.pattern.key.anywhere'),
          run: () => draw({ anywhere: !anywhere }),
        },
        { keys: ['c'], does: t('terminal.pattern.key.clear'), run: () => draw({ shapes: [0] }) },
        pattern.ok && {
          keys: ['enter'],
          does: t('terminal.pattern.key.pick'),
          run: () => finish(pattern.value.id),
        },
        { keys: ['escape'], does: t('terminal.pattern.key.back'), run: onCancel },
      ]}
      help={[t('terminal.pattern.editor.help', { turned: 't', anywhere: 'a', flag: '--pattern' })]}
    >
      <Centred gap={1}>
        <Box gap={4} alignItems="center">
          <Canvas format={format} mask={mask} brush={brush} />
          <PatternPicture format={format} alternatives={alternatives} moving />
        </Box>
        <Box gap={3}>
          {!format.perRow &&
            toggle('t', t('terminal.pattern.editor.turned', { state: yesOrNo(turned) }))}
          {toggle('a', t('terminal.pattern.editor.anywhere', { state: yesOrNo(anywhere) }))}
        </Box>
        <Box height={2} flexDirection="column" alignItems="center">
          {id && <Ways format={format} balls={balls} id={id} count={alternatives.length} />}
          <Text color={id || mask === 0 ? COLOUR.muted : COLOUR.bad}>
            {pattern.ok ? id : say(pattern.problem)}
          </Text>
        </Box>
      </Centred>
    </Screen>
  );
}

/** How many ways a pattern has to win and, in a draw of a set length, one ticket's chance of it. */
function Ways(
  props: Pick<Props, 'format' | 'balls'> & { id: string; count: number },
): ReactElement {
  const { format, balls, id, count } = props;
  const chance = useMemo(
    () => balls && prizeChances({ format: format.id, balls, pattern: id })[id],
    [format, balls, id],
  );
  return (
    <Text bold>
      {balls && chance
        ? t('terminal.pattern.editor.ways-and-chance', { count, ball: balls, chance })
        : t('screen.pattern.ways-to-win', { count })}
    </Text>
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

function toggle(letter: string, label: string): ReactElement {
  return (
    <Text>
      <Accent>{letter}</Accent>
      {` ${label}`}
    </Text>
  );
}

/** Both are as wide as each other, so that a switch does not move the line. */
function yesOrNo(isOn: boolean): string {
  const [yes, no] = [t('terminal.pattern.editor.yes'), t('terminal.pattern.editor.no')];
  return (isOn ? yes : no).padEnd(Math.max(yes.length, no.length));
}
