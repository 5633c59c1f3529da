import { t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { Frame } from '../../screen/Frame.tsx';
import { useNavigation } from '../../screen/navigation.ts';
import { useHeight, useSpace } from '../../screen/space.tsx';
import { Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { stepped, windowOf } from '../../screen/window.ts';

export interface Choice extends Row {
  readonly key?: string;
  readonly run: () => unknown;
}

export interface Row {
  readonly label: string;
  readonly value?: string | undefined;
  /** What stands at the right. */
  readonly aside?: string | undefined;
  /** Stands out from the rows that belong to it. */
  readonly isHeading?: boolean;
  readonly hint?: string | undefined;
}

const WIDEST = 74;
/** Rows kept for the gaps above and below the list. */
const GAP_ROWS = 2;
const LEAST_HINT_ROWS = 2;
/** Columns kept in a row for its pointer and its gaps. */
const ROW_EDGES = 6;

interface ChoicesProps {
  readonly title: string;
  readonly choices: readonly Choice[];
  /** Whether the list stays open after a choice, as settings do. */
  readonly stays?: boolean;
  /** The choice that is pointed at to begin with. */
  readonly first?: number;
  /** Word of what was just done, in place of that choice's hint. */
  readonly news?: string | undefined;
}

export function Choices({ title, choices, stays, first = 0, news }: ChoicesProps): ReactElement {
  const { back } = useNavigation();
  const [selected, setSelected] = useState(first);
  const choose = ({ run }: Choice): unknown => {
    if (!stays) back();
    return run();
  };
  const move = (key: string): void => setSelected(stepped(selected, key, choices.length));
  const keys = choices.flatMap(({ key }) => key ?? []);
  const chooseByKey = (pressed: string): unknown =>
    choose(choices.find(({ key }) => key === pressed.toLowerCase())!);
  const bindings = [
    { keys: ['enter'], does: t('terminal.desk.key.do'), run: () => choose(choices[selected]!) },
    { keys: ['up', 'down'], does: t('terminal.key.choose'), run: move },
    { keys: ['escape'], does: t('terminal.key.back'), run: back },
    keys.length > 0 && {
      keys,
      label: t('terminal.desk.key.own'),
      does: t('terminal.desk.key.do-that'),
      run: chooseByKey,
    },
  ];
  const rows = choices.map(({ key, ...row }) => ({
    ...row,
    label: key ? `${key}  ${row.label}` : row.label,
    hint: (selected === first && news) || row.hint,
  }));
  return (
    <Frame title={title} bindings={bindings}>
      <Rows rows={rows} selected={selected} />
    </Frame>
  );
}

/** Values stand clear of every label if there is room, and otherwise only of those with a value. */
function labelWidthOf(rows: readonly Row[], columns: number): number {
  const widest = (texts: readonly string[]): number =>
    Math.max(0, ...texts.map(({ length }) => length));
  const all = widest(rows.map(({ label }) => label));
  const fits = all + widest(rows.map(({ value = '' }) => value)) <= columns;
  return fits ? all : widest(rows.flatMap(({ label, value }) => (value ? label : [])));
}

/** A list to choose from, which scrolls to keep the chosen row in sight. */
export function Rows({ rows, selected }: { rows: readonly Row[]; selected: number }): ReactElement {
  const space = useSpace();
  const [hint, hintRows] = useHeight(LEAST_HINT_ROWS);
  const width = Math.min(space.columns - 2, WIDEST);
  const labelWidth = labelWidthOf(rows, width - ROW_EDGES);
  // A value leaves its column sooner than be cut short by what stands at the right.
  const padded = ({ label, value = '', aside }: Row): string =>
    label.padEnd(
      Math.min(labelWidth, aside ? width - ROW_EDGES - value.length - aside.length : width),
    );
  return (
    <Box width={width} flexGrow={1} flexDirection="column">
      <Box flexGrow={1} flexDirection="column" paddingY={1}>
        {windowOf(rows, selected, space.rows - GAP_ROWS - hintRows).map(([row, index]) => (
          <Box key={index} justifyContent="space-between" gap={2}>
            <Text wrap="truncate">
              <Text
                color={index === selected ? COLOUR.accent : undefined}
                bold={index === selected || row.isHeading}
              >
                {`${index === selected ? '▸' : ' '} ${padded(row)}  `}
              </Text>
              {row.value}
            </Text>
            <Box flexShrink={0}>
              <Text color={COLOUR.muted}>{row.aside}</Text>
            </Box>
          </Box>
        ))}
      </Box>
      <Box ref={hint} minHeight={LEAST_HINT_ROWS} flexShrink={0} paddingLeft={2}>
        <Prose color={COLOUR.muted}>{rows[selected]?.hint}</Prose>
      </Box>
    </Box>
  );
}
