import { type CodeEntry, type ReplyEntry } from '@parlour/client/internal/bulls-and-cows';
import { describeRules, type Clue, type Rules } from '@parlour/engine/internal/bulls-and-cows';
import type { Consultation } from '@parlour/engine/internal/solver';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Prose } from '../../screen/Prose.tsx';
import { useSpace } from '../../screen/space.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { Slots } from '../Clue.tsx';
import { History } from '../History.tsx';
import { ReplySlots } from '../ReplySlots.tsx';
import { Advice } from './Advice.tsx';

const NARROWEST_ADVICE = 22;
const WIDEST_ADVICE = 44;

/** Rows kept for the rules and a gap above the clues, and the slots and a remark below. */
const OTHER_ROWS = 8;

export function sheetWidth(rules: Rules): number {
  return rowsWidth(rules) + NARROWEST_ADVICE + 2;
}

/** The columns of the slots for a guess and its reply, with a gap after them. */
function rowsWidth({ length }: Rules): number {
  return Math.max(4 * length + 18, 6 * length + 6);
}

export function Sheet(props: {
  rules: Rules;
  clues: readonly Clue[];
  selected: number;
  guess: CodeEntry;
  reply: ReplyEntry;
  answer: Consultation | undefined;
}): ReactElement {
  const { rules, clues, selected, guess, reply, answer } = props;
  const { columns, rows } = useSpace();
  const adviceWidth = Math.min(WIDEST_ADVICE, columns - rowsWidth(rules) - 2);
  const isScoring = guess.shown.length === rules.length;
  const diagnosis = answer?.fits === false ? answer : undefined;
  const nextStep =
    diagnosis && selected === clues.length
      ? 'Press ↑ to correct a row, or u to undo.'
      : 'Type your guess, then its bulls and cows: 12 means 1 bull, 2 cows.';
  const prompt = isScoring ? 'Type the bulls, then the cows, and press Enter.' : nextStep;
  return (
    <Box flexDirection="column" alignItems="center" gap={1}>
      <Text color={COLOUR.muted} wrap="truncate">
        The secret is {describeRules(rules)}.
      </Text>
      <Box alignItems="flex-start">
        <Box flexDirection="column" width={rowsWidth(rules)}>
          <History
            clues={clues}
            selected={selected}
            diagnosis={diagnosis}
            inWords={false}
            rows={rows - OTHER_ROWS}
          />
          <Box>
            <Slots
              label={`${selected + 1}.`}
              code={guess.shown}
              length={rules.length}
              colour={isScoring ? COLOUR.muted : COLOUR.accent}
              hasCursor
            />
            <ReplySlots entry={reply} isActive={isScoring} />
          </Box>
          <Box paddingLeft={4} paddingRight={2}>
            <Prose color={guess.mistake ? COLOUR.bad : undefined}>{guess.mistake ?? prompt}</Prose>
          </Box>
        </Box>
        <Box width={adviceWidth} flexDirection="column">
          <Advice answer={answer} clues={clues} columns={adviceWidth} rows={rows - 2} />
        </Box>
      </Box>
    </Box>
  );
}
