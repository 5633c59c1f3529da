import { EXAMPLE, PEGS } from '@parlour/client/internal/bulls-and-cows';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Prose } from '../screen/text.tsx';
import { COLOUR } from '../screen/theme.ts';
import { ClueRow } from './Clue.tsx';

export function PegLegend(): ReactElement {
  return (
    <Prose>
      <Text color={COLOUR.good}>●</Text> {t('terminal.bulls.legend.bull', { meaning: PEGS.bull })}
      {'\n'}
      <Text color={COLOUR.gold}>○</Text> {t('terminal.bulls.legend.cow', { meaning: PEGS.cow })}
    </Prose>
  );
}

export function BullsHelp(): ReactElement {
  return (
    <Box flexDirection="column" gap={1}>
      <Box flexDirection="column">
        <Prose>{t('terminal.bulls.help.goal')}</Prose>
        <PegLegend />
      </Box>
      <Prose>
        {rich('terminal.bulls.help.example', {
          secret: EXAMPLE.secret,
          b: (text) => <Text bold>{text}</Text>,
        })}
      </Prose>
      <Box flexDirection="column">
        {EXAMPLE.steps.map((step, index) => (
          <Box key={step.guess} flexDirection="column">
            <ClueRow turn={index + 1} clue={step} inWords />
            <Box paddingLeft={4}>
              <Prose color={COLOUR.muted}>{say(step.deduction)}</Prose>
            </Box>
          </Box>
        ))}
      </Box>
      <Prose>{t('terminal.bulls.help.saving')}</Prose>
    </Box>
  );
}
