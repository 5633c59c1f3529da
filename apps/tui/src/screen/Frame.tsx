import { t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Footer } from './footer.tsx';
import { useBindings, type Binding, type Bindings } from './keys.tsx';
import { Space, useSpace } from './space.tsx';
import { COLOUR, RULED } from './theme.ts';

const MIN_COLUMNS = 60;
const MIN_ROWS = 19;
const MAX_COLUMNS = 100;
const MAX_ROWS = 32;

/** The rows that the heading and a one-line footer take. */
const EDGE_ROWS = 4;
/** The columns that the heading's margins, dot and gap take. */
const HEADING_EDGES = 6;
const BETWEEN_FACTS = ' · ';
const EDGE = { ...RULED, flexShrink: 0, paddingX: 1 };

export interface FrameProps {
  readonly title: string;
  readonly status?: string | undefined;
  readonly bindings: Bindings;
  readonly banner?: ReactNode;
  /** The narrowest terminal that can hold the screen, if it needs more than most. */
  readonly minColumns?: number | undefined;
  readonly children: ReactNode;
}

export function Frame(props: FrameProps): ReactElement {
  const { title, status, banner, minColumns = 0, children } = props;
  const bindings = props.bindings.filter((binding) => binding !== false);
  const terminal = useSpace();
  const needed = Math.max(MIN_COLUMNS, minColumns);
  const fits = terminal.columns >= needed && terminal.rows >= MIN_ROWS;
  useBindings(fits ? bindings : bindings.filter(isWayOut));

  const columns = Math.min(terminal.columns, MAX_COLUMNS);
  const rows = Math.min(terminal.rows, MAX_ROWS);
  return (
    <Box
      width={terminal.columns}
      height={terminal.rows}
      alignItems="center"
      justifyContent="center"
      overflowY="hidden"
    >
      {fits ? (
        <Box width={columns} height={rows} flexDirection="column">
          <Box {...EDGE} borderBottom justifyContent="space-between" gap={2}>
            <Box flexShrink={0}>
              <Text bold>
                <Text color={COLOUR.accent}>●</Text> {title}
              </Text>
            </Box>
            <Text color={COLOUR.muted} wrap="truncate-start">
              {status && lastFacts(status, columns - title.length - HEADING_EDGES)}
            </Text>
          </Box>
          {banner}
          <Space columns={columns} rows={rows - EDGE_ROWS}>
            {children}
          </Space>
          <Box {...EDGE} borderTop>
            <Footer bindings={bindings} width={footerWidth(columns)} />
          </Box>
        </Box>
      ) : (
        <Text>
          {t('terminal.ui.too-small', { columns: needed, rows: MIN_ROWS + 1, flag: '--plain' })}
        </Text>
      )}
    </Box>
  );
}

/** The rows that a screen still has when its footer takes two lines. */
export function steadyRows(rows: number): number {
  return Math.min(rows, MAX_ROWS) - EDGE_ROWS - 1;
}

export function footerWidth(columns: number): number {
  return Math.min(columns, MAX_COLUMNS) - 2 * EDGE.paddingX;
}

/** A status that is too long loses its first facts whole, rather than half a word. */
function lastFacts(status: string, width: number): string {
  const [, ...rest] = status.split(BETWEEN_FACTS);
  if (status.length <= width || rest.length === 0) return status;
  return lastFacts(rest.join(BETWEEN_FACTS), width);
}

function isWayOut({ keys }: Binding): boolean {
  return keys.includes('escape') || keys.includes('q');
}
