import { describeNight, type NightView } from '@parlour/engine/internal/night';
import { say, t, type Words } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useSpace } from '../../../screen/space.tsx';
import { Accent, Prose } from '../../../screen/text.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { Digest } from '../parts.tsx';
import { describeTakings, hasTill } from '../till-words.ts';
import { AUDIT_COMMAND, describeAllWinners } from '../words.ts';
import { WIDEST } from './Table.tsx';

/** Rows kept for the message, the digest, the note, their gaps, and a warning above. */
const CLOSING_ROWS = 13;

export function Closing({ view, note }: { view: NightView; note?: Words }): ReactElement {
  const winners = describeAllWinners(view);
  const { columns, rows } = useSpace();
  const width = Math.min(columns - 2, WIDEST);
  const takings = hasTill(view) ? describeTakings(view).at(-1) : undefined;
  const room = rows - CLOSING_ROWS - (takings ? 2 : 0);
  // Lines are cut short only to bring more winners into sight.
  const wraps = winners.reduce((sum, line) => sum + Math.ceil(line.length / width), 0) <= room;
  const shown = winners.slice(0, Math.max(1, room));
  const more = winners.length - shown.length;
  return (
    <Box width={width} flexGrow={1} flexDirection="column" justifyContent="center" gap={1}>
      <Box flexDirection="column">
        <Accent>{say(describeNight(view))}</Accent>
        {takings && <Prose bold>{say(takings)}</Prose>}
      </Box>
      <Box flexDirection="column">
        {shown.map((line, index) => (
          <Prose key={index} wrap={wraps ? 'wrap' : 'truncate'}>
            {line}
          </Prose>
        ))}
        {winners.length === 0 && <Text>{t('terminal.desk.closing.no-winners')}</Text>}
        {more > 0 && (
          <Text color={COLOUR.muted}>{t('terminal.desk.closing.more', { count: more })}</Text>
        )}
      </Box>
      <Digest view={view} />
      <Prose color={note ? COLOUR.good : COLOUR.muted}>
        {note
          ? say(note)
          : t('terminal.desk.closing.offer', { winners: 'l', night: 'f', command: AUDIT_COMMAND })}
      </Prose>
    </Box>
  );
}
