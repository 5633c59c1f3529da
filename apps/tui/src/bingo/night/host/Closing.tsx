import type { NightView } from '@parlour/engine/internal/night';
import { counted } from '@parlour/engine/internal/shared';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Prose } from '../../../screen/Prose.tsx';
import { useSpace } from '../../../screen/space.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { Digest } from '../parts.tsx';
import { describeAllWinners } from '../words.ts';
import { TABLE_COLUMNS } from './Table.tsx';

/** Rows kept for the message, the digest, the note, their gaps, and a warning above. */
const OTHER_ROWS = 13;

const OFFER =
  "l saves the winners' list for a spreadsheet. f saves the night's file, which anyone can check with parlour bingo audit.";

export function Closing({ view, note }: { view: NightView; note?: string }): ReactElement {
  const winners = describeAllWinners(view);
  const shown = winners.slice(0, useSpace().rows - OTHER_ROWS);
  const more = winners.length - shown.length;
  return (
    <Box width={TABLE_COLUMNS} flexGrow={1} flexDirection="column" justifyContent="center" gap={1}>
      <Text color={COLOUR.accent} bold>
        {view.message}
      </Text>
      <Box flexDirection="column">
        {shown.map((line, index) => (
          <Text key={index} wrap="truncate">
            {line}
          </Text>
        ))}
        {winners.length === 0 && <Text>No prize was won.</Text>}
        {more > 0 && <Text color={COLOUR.muted}>and {counted(more, 'more prize')}</Text>}
      </Box>
      <Digest view={view} />
      <Prose color={note ? COLOUR.good : COLOUR.muted}>{note ?? OFFER}</Prose>
    </Box>
  );
}
