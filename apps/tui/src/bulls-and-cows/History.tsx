import type { Notes } from '@parlour/engine/bulls-and-cows/notes';
import type { Clue } from '@parlour/engine/bulls-and-cows/score';
import { Box, Text } from 'ink';
import { useEffect, type ReactElement } from 'react';
import { COLOUR } from '../screen/theme.ts';
import { ClueRow } from './Clue.tsx';

interface Props {
  readonly clues: readonly Clue[];
  readonly notes: Notes;
  readonly inWords: boolean;
  /** The rows that it may fill. */
  readonly rows: number;
  /** How many of the latest clues have been scrolled out of sight. */
  readonly scrolledBack: number;
  /** Hears how many clues do not fit. */
  readonly onOverflow: (clues: number) => void;
}

/** The clues so far: spaced out while there is room, then close together, then scrolling. */
export function History(props: Props): ReactElement {
  const { clues, notes, inWords, rows, scrolledBack, onOverflow } = props;
  const shown = clues.length <= rows ? clues.length : Math.max(1, rows - 1);
  const hidden = clues.length - shown;
  useEffect(() => onOverflow(hidden), [onOverflow, hidden]);
  const first = Math.max(0, hidden - scrolledBack);
  return (
    <Box flexDirection="column" gap={2 * clues.length - 1 <= rows ? 1 : 0}>
      {hidden > 0 && (
        <Text color={COLOUR.muted}>
          {`    ↑↓ guesses ${first + 1}–${first + shown} of ${clues.length}`}
        </Text>
      )}
      {clues.slice(first, first + shown).map((clue, index) => (
        <ClueRow key={first + index} turn={first + index + 1} {...{ clue, notes, inWords }} />
      ))}
    </Box>
  );
}
