import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { largeType } from '../screen/large-type.ts';
import { COLOUR } from '../screen/theme.ts';

const { accent, blue, bad, gold, good, purple } = COLOUR;
const LETTER_COLOURS = [accent, blue, bad, gold, good, purple, accent];

export const LOGO_ROWS = 4;

export function Logo(): ReactElement {
  return (
    <>
      <Box gap={1}>
        {[...'PARLOUR'].map((letter, index) => (
          <Text key={index} color={LETTER_COLOURS[index]}>
            {largeType(letter).join('\n')}
          </Text>
        ))}
      </Box>
      {/* Centred on half a row, bare text is rounded up the screen and a box down it. */}
      <Box>
        <Text color={COLOUR.muted}>Pull up a chair.</Text>
      </Box>
    </>
  );
}
