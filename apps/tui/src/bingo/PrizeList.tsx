import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { COLOUR } from '../screen/theme.ts';

export interface PrizeLine {
  /** One character before the title, such as a star. */
  readonly sign: string;
  readonly title: string;
  /** How it stands: "Needs 66", "3 winners". */
  readonly standing: string;
  /** What stands at the right, such as its chance. */
  readonly aside: string;
  readonly colour?: string | undefined;
}

const WIDEST = 72;

export function PrizeList(props: { prizes: readonly PrizeLine[]; columns: number }): ReactElement {
  const { prizes, columns } = props;
  const titleWidth = Math.max(...prizes.map(({ title }) => title.length));
  return (
    <Box width={Math.min(columns, WIDEST)} flexDirection="column">
      {prizes.map(({ sign, title, standing, aside, colour }, index) => (
        <Box key={index} justifyContent="space-between" gap={1}>
          <Box flexShrink={0}>
            <Text color={colour} bold={colour !== undefined}>
              {`${sign} ${title.padEnd(titleWidth)}  ${standing}`}
            </Text>
          </Box>
          <Text color={COLOUR.muted} wrap="truncate-start">
            {aside}
          </Text>
        </Box>
      ))}
    </Box>
  );
}
