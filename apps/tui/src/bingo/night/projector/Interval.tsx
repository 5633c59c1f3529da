import { describeCountdown, useSecondsLeft } from '@parlour/client/internal/night';
import type { Interval as Break } from '@parlour/engine/internal/night';
import { formatClock } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { largeWords } from '../../../screen/large-type.ts';
import { Centred } from '../../../screen/space.tsx';
import type { Size } from '../../../screen/terminal.ts';
import { Prose } from '../../../screen/text.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { blockType, TWO_DIGITS } from './large.tsx';

/** Rows kept for the gaps above, between and below. */
const GAP_ROWS = 4;
const ROOMY_ROWS = 30;

/** The host's message, under a countdown as large as the screen allows. */
export function Interval({ interval, columns, rows }: { interval: Break } & Size): ReactElement {
  const seconds = useSecondsLeft(interval);
  const width = columns - 2;
  const title = seconds === 0 ? describeCountdown(0) : t('terminal.interval.title');
  const heading = largeWords(title, width);
  const time = seconds ? formatClock(seconds) : '';
  const free = rows - GAP_ROWS - Math.max(1, heading.length);
  const large = largeWords(interval.message, width);
  const isLarge = large.length > 0 && large.length <= free - (time ? TWO_DIGITS.rows : 0);
  const messageRows = isLarge ? large.length : Math.ceil(interval.message.length / width);
  // Measured with two digits for the minutes, so that it does not grow as it passes ten.
  const across = blockType(time.padStart(5, '0'), 1)[0]!.length;
  const scale = Math.floor(Math.min(width / across, (free - messageRows) / TWO_DIGITS.rows));
  return (
    <Centred paddingX={1}>
      <Box flexDirection="column" alignItems="center" gap={1 + Number(rows > ROOMY_ROWS)}>
        <Text color={COLOUR.accent}>{heading.join('\n') || title}</Text>
        {time !== '' && (
          <Box flexShrink={0}>
            <Text>{scale > 0 ? blockType(time, scale).join('\n') : time}</Text>
          </Box>
        )}
        {isLarge ? <Text>{large.join('\n')}</Text> : <Prose bold>{interval.message}</Prose>}
      </Box>
    </Centred>
  );
}
