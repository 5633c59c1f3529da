import type { Format, Prize } from '@parlour/engine/bingo/formats';
import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { Prose } from '../screen/Prose.tsx';
import { COLOUR } from '../screen/theme.ts';
import { PatternPicture } from './patterns/PatternPicture.tsx';

interface Props {
  readonly format: Format;
  readonly prizes: readonly Prize[];
  /** How the screen is played, as text. */
  readonly children: ReactNode;
}

/** The rules of Bingo, with a picture of each prize. */
export function BingoHelp({ format, prizes, children }: Props): ReactElement {
  return (
    <Box flexDirection="column" gap={1} paddingTop={1}>
      <Prose>{children}</Prose>
      <Text>A prize is won when all of its numbers are marked:</Text>
      <Box justifyContent="space-evenly" flexWrap="wrap">
        {prizes.map(({ title, pattern: { id, description, alternatives } }) => (
          <Box key={id} width={18} flexDirection="column" alignItems="center">
            <PatternPicture {...{ format, alternatives }} moving />
            <Text bold>{title}</Text>
            <Text color={COLOUR.muted}>{description}</Text>
          </Box>
        ))}
      </Box>
    </Box>
  );
}
