import type { BullsView } from '@parlour/engine/bulls-and-cows/game';
import { describeRules, zeroNote, type Rules } from '@parlour/engine/bulls-and-cows/rules';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useRoom } from '../screen/room.tsx';
import { COLOUR } from '../screen/theme.ts';
import { PegLegend } from './BullsHelp.tsx';
import { clueWidth, Slots } from './Clue.tsx';
import type { GuessEntry } from './guess-entry.ts';
import { History } from './History.tsx';
import { NOTES_WIDTH, NotesPad } from './NotesPad.tsx';

/** What the keys are doing. */
export type Mode = 'guessing' | 'noting' | 'giving-up' | 'over';

interface Props {
  readonly view: BullsView;
  readonly mode: Mode;
  readonly entry: GuessEntry;
  readonly scrolledBack: number;
  /** Hears how many clues do not fit. */
  readonly onOverflow: (clues: number) => void;
}

/** The rows around the history: the rules, the slots, two for a remark, and the gaps. */
const OTHER_ROWS = 7;

/** The columns on both sides of the board and before the notes. */
const MARGINS = 4;

/** The fewest columns that hold the board. */
export function boardWidth(rules: Rules): number {
  return clueWidth(rules.length, false) + NOTES_WIDTH + MARGINS;
}

/** A round of Bulls and Cows: the clues so far, the guess being typed, and the notes. */
export function Board({ view, mode, entry, scrolledBack, onOverflow }: Props): ReactElement {
  const { rules, clues, notes, status, secret } = view;
  const { columns, rows } = useRoom();

  const width = Math.min(clueWidth(rules.length, true), columns - NOTES_WIDTH - MARGINS);
  const inWords = width === clueWidth(rules.length, true);
  const typingColour = entry.mistake ? COLOUR.bad : COLOUR.accent;
  return (
    <Box flexDirection="column" alignItems="center" gap={1}>
      <Text color={COLOUR.muted} wrap="truncate">
        {`Find ${describeRules(rules)}. ${zeroNote(rules) ?? ''}`.trim()}
      </Text>
      <Box gap={2} alignItems="flex-start">
        <Box flexDirection="column" width={width}>
          <History
            {...{ clues, notes, inWords, scrolledBack, onOverflow }}
            rows={rows - OTHER_ROWS}
          />
          {status !== 'won' && (
            <Slots
              label={mode === 'over' ? '' : `${clues.length + 1}.`}
              code={secret ?? entry.typed}
              length={rules.length}
              colour={mode === 'guessing' ? typingColour : COLOUR.muted}
              hasCursor={mode === 'guessing'}
            />
          )}
          <Box paddingLeft={4} paddingTop={status === 'won' ? 1 : 0}>
            <Remark {...{ view, mode }} mistake={entry.mistake} />
          </Box>
        </Box>
        <NotesPad rules={rules} notes={notes} isActive={mode === 'noting'} />
      </Box>
    </Box>
  );
}

function Remark(props: { view: BullsView; mode: Mode; mistake: string | undefined }): ReactElement {
  const { view, mode, mistake } = props;
  if (mistake) return <Text color={COLOUR.bad}>{mistake}</Text>;
  switch (mode) {
    case 'giving-up':
      return <Text bold>Give up and see the secret? (y/n)</Text>;
    case 'noting':
      return (
        <Text>Type a digit to rule it out, again to mark it certain, and again to clear it.</Text>
      );
    case 'over':
      return (
        <Text>
          <Text color={view.status === 'won' ? COLOUR.good : undefined} bold>
            {view.status === 'won' && '★ '}
            {view.message}
          </Text>
          {'\nPress Enter for another round.'}
        </Text>
      );
    case 'guessing':
      if (view.clues.length > 0) return <Text>{view.message}</Text>;
      return (
        <Box flexDirection="column" gap={1}>
          <Text>Type a guess and press Enter.</Text>
          <PegLegend />
        </Box>
      );
  }
}
