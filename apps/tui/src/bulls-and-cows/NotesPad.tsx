import { nameColour, pegOf, type Colours } from '@parlour/client/internal/bulls-and-cows';
import {
  guessDigits,
  type Note,
  type Notes,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import { say, t } from '@parlour/messages';
import { Box, Text, type TextProps } from 'ink';
import type { ReactElement } from 'react';
import { useSpace } from '../screen/space.tsx';
import { COLOUR } from '../screen/theme.ts';
import { Tile } from './Clue.tsx';

interface Props {
  readonly rules: Rules;
  readonly notes: Notes;
  readonly colours?: Colours | undefined;
}

/** The rows of the border, the title and the legend, and the two above the pad. */
const OTHER_ROWS = 7;

const KEYBOARD = ['QWERTYUIOP', 'ASDFGHJKL', 'ZXCVBNM'];

const SIGNS: Readonly<Record<Note, string>> = { open: ' ', 'ruled-out': '✗', certain: '✓' };

const LETTERS: Readonly<Record<Note, TextProps>> = {
  open: { bold: true },
  'ruled-out': { color: COLOUR.muted, strikethrough: true },
  certain: { color: COLOUR.onColour, backgroundColor: COLOUR.good, bold: true },
};

export function notesWidth({ words }: Rules): number {
  return words ? 23 : 19;
}

/** The symbols in play, with what the player has pencilled in about each. */
export function NotesPad(props: Props & { isActive: boolean }): ReactElement {
  const { rules, isActive } = props;
  const room = useSpace().rows - OTHER_ROWS;
  const rows = rules.words ? keyboard(props) : keypad(props, room);
  const gap = room >= 2 * rows.length ? 1 : 0;
  const colour = isActive ? COLOUR.accent : COLOUR.muted;
  return (
    <Box
      width={notesWidth(rules)}
      flexShrink={0}
      flexDirection="column"
      alignItems="center"
      borderStyle={isActive ? 'bold' : 'round'}
      borderColor={colour}
    >
      <Text color={colour} bold={isActive}>
        {t('screen.bulls.notes')}
      </Text>
      <Box flexDirection="column" marginLeft={1} marginTop={gap} gap={gap}>
        {rows.map((row, index) => (
          <Text key={index} wrap="truncate">
            {row}
          </Text>
        ))}
      </Box>
      <Text
        color={COLOUR.muted}
      >{`✗ ${t('terminal.bulls.notes.ruled-out')}\n✓ ${t('terminal.bulls.notes.certain')}`}</Text>
    </Box>
  );
}

/** Three to a row, with 0 last as on a telephone. Colours have a row each and a name, if there is room. */
function keypad({ rules, notes, colours }: Props, room: number): ReactElement[][] {
  const isLast = (digit: string): number => Number(digit === '0' && !colours && rules.symbols < 11);
  const digits = guessDigits(rules).toSorted((a, b) => isLast(a) - isLast(b));
  const across = colours && digits.length <= room ? 1 : 3;
  const keys = digits.map((digit, index) => {
    const peg = pegOf(colours, digit);
    return (
      <Text key={digit}>
        {index % across > 0 && ' '}
        <Tile digit={digit} note={notes[digit]} peg={peg} />
        <Sign note={notes[digit]} />
        {across === 1 && peg && ` ${say(nameColour(peg.name))}`}
      </Text>
    );
  });
  return Array.from({ length: Math.ceil(keys.length / across) }, (_, row) =>
    keys.slice(row * across, (row + 1) * across),
  );
}

function keyboard({ notes }: Props): ReactElement[][] {
  return KEYBOARD.map((letters, row) =>
    Array.from(letters, (letter, index) => (
      <Text key={letter}>
        {index === 0 && ' '.repeat(row)}
        <Text {...LETTERS[notes[letter] ?? 'open']}>{letter}</Text>
        <Sign note={notes[letter]} />
      </Text>
    )),
  );
}

function Sign({ note = 'open' }: { note: Note | undefined }): ReactElement {
  return <Text color={note === 'certain' ? COLOUR.good : COLOUR.bad}>{SIGNS[note]}</Text>;
}
