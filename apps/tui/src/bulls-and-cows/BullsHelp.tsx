import { EXAMPLE, PEGS } from '@parlour/client/internal/bulls-and-cows';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Prose } from '../screen/text.tsx';
import { COLOUR } from '../screen/theme.ts';
import { ClueRow } from './Clue.tsx';

export function PegLegend(): ReactElement {
  return (
    <Text>
      <Text color={COLOUR.good}>●</Text> bull: {PEGS.bull}
      {'\n'}
      <Text color={COLOUR.gold}>○</Text> cow: {PEGS.cow}
    </Text>
  );
}

export function BullsHelp(): ReactElement {
  return (
    <Box flexDirection="column" gap={1}>
      <Box flexDirection="column">
        <Text>Find the secret in as few guesses as you can. Each guess earns pegs:</Text>
        <PegLegend />
      </Box>
      <Prose>
        Pegs do not say which digit earned them. Say the secret is{' '}
        <Text bold>{EXAMPLE.secret}</Text>:
      </Prose>
      <Box flexDirection="column">
        {EXAMPLE.steps.map((step, index) => (
          <Box key={step.guess} flexDirection="column">
            <ClueRow turn={index + 1} clue={step} inWords />
            <Text color={COLOUR.muted}>{`    ${step.deduction}`}</Text>
          </Box>
        ))}
      </Box>
      <Prose>
        A hint turns the coach on. The game is saved as you play, so you can leave and come back.
      </Prose>
    </Box>
  );
}
