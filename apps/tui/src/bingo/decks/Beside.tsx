import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useHeight, useSpace } from '../../screen/space.tsx';
import type { Size } from '../../screen/terminal.ts';

interface Props {
  /** The share of the columns that the left takes. */
  readonly share: number;
  /** The words always have these, so that the card does not jump as they change. */
  readonly wordRows: number;
  readonly left: (room: Size) => ReactNode;
  readonly right: (room: Size) => ReactNode;
  /** The words below both, which keep as many rows as they need. */
  readonly children: ReactNode;
}

const MARGINS = 3;
/** The largest card with a line for each row. */
const CARD_ROWS = 7;

/** A list with a card beside it. */
export function Beside({ share, wordRows, left, right, children }: Props): ReactElement {
  const space = useSpace();
  const [words, taken] = useHeight(wordRows);
  const rows = Math.max(CARD_ROWS, space.rows - taken);
  const columns = Math.round(share * space.columns);
  return (
    <Box width={space.columns} paddingX={1} flexDirection="column">
      <Box height={rows} flexShrink={0} gap={1}>
        <Box width={columns} flexShrink={0} flexDirection="column">
          {left({ columns, rows })}
        </Box>
        {right({ columns: space.columns - columns - MARGINS, rows })}
      </Box>
      <Box
        ref={words}
        minHeight={wordRows}
        flexShrink={0}
        flexDirection="column"
        justifyContent="flex-end"
      >
        {children}
      </Box>
    </Box>
  );
}
