import {
  guessDigits,
  type Note,
  type Notes,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useSpace } from '../screen/space.tsx';
import { COLOUR } from '../screen/theme.ts';
import { Tile } from './Clue.tsx';

export const NOTES_WIDTH = 19;

/** In fewer rows than these, its lines have no gaps. */
const ROOMY_ROWS = 15;

const SIGNS: Readonly<Record<Note, string>> = { open: ' ', 'ruled-out': '✗', certain: '✓' };

/** The digits in play, 0 last as on a keypad, with what the player has pencilled in about each. */
export function NotesPad(props: { rules: Rules; notes: Notes; isActive: boolean }): ReactElement {
  const { rules, notes, isActive } = props;
  const gap = useSpace().rows >= ROOMY_ROWS ? 1 : 0;
  const colour = isActive ? COLOUR.accent : COLOUR.muted;
  const digits = guessDigits(rules).toSorted((a, b) => Number(a === '0') - Number(b === '0'));
  return (
    <Box
      width={NOTES_WIDTH}
      flexShrink={0}
      flexDirection="column"
      alignItems="center"
      borderStyle={isActive ? 'bold' : 'round'}
      borderColor={colour}
    >
      <Text color={colour} bold={isActive}>
        {t('screen.bulls.notes')}
      </Text>
      <Box width={14} marginLeft={1} marginTop={gap} flexWrap="wrap" columnGap={1} rowGap={gap}>
        {digits.map((digit) => {
          const note = notes[digit] ?? 'open';
          return (
            <Text key={digit}>
              <Tile digit={digit} note={note} />
              <Text color={note === 'certain' ? COLOUR.good : COLOUR.bad}>{SIGNS[note]}</Text>
            </Text>
          );
        })}
      </Box>
      <Text
        color={COLOUR.muted}
      >{`✗ ${t('terminal.bulls.notes.ruled-out')}\n✓ ${t('terminal.bulls.notes.certain')}`}</Text>
    </Box>
  );
}
