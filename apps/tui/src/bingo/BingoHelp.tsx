import { examplesOf, type Format, type Prize } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Paragraphs, Prose } from '../screen/text.tsx';
import { COLOUR } from '../screen/theme.ts';
import { PatternPicture } from './patterns/PatternPicture.tsx';

interface Props {
  readonly format: Format;
  readonly prizes: readonly Prize[];
  readonly children: readonly string[];
}

const NARROWEST_PRIZE = 18;

export function BingoHelp({ format, prizes, children }: Props): ReactElement {
  return (
    <Box flexDirection="column" gap={1}>
      <Paragraphs>{children}</Paragraphs>
      <Text>{t('terminal.bingo.help.prizes')}</Text>
      <Box justifyContent="space-evenly" flexWrap="wrap">
        {prizes.map(({ name, pattern }) => (
          <Box
            key={pattern.id}
            width={Math.max(NARROWEST_PRIZE, 2 * format.columns.length + 4, say(name).length + 1)}
            flexDirection="column"
            alignItems="center"
          >
            <PatternPicture format={format} alternatives={examplesOf(pattern)} moving />
            <Text bold>{say(name)}</Text>
            <Prose color={COLOUR.muted}>{say(pattern.summary)}</Prose>
          </Box>
        ))}
      </Box>
    </Box>
  );
}
