import {
  describePegs,
  EXAMPLE,
  kindIn,
  type CodeEntry,
} from '@parlour/client/internal/bulls-and-cows';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Prose } from '../screen/text.tsx';
import { COLOUR } from '../screen/theme.ts';
import { ClueRow } from './Clue.tsx';
import { replyPaints } from './colours/pegs.tsx';

type Props = Pick<CodeEntry, 'rules' | 'colours'>;

export function PegLegend({ rules, colours }: Props): ReactElement {
  const kind = kindIn(colours, rules);
  const [meanings, { bull, cow }] = [describePegs(kind), replyPaints(colours)];
  return (
    <Prose>
      <Text {...bull}>●</Text> {t('terminal.bulls.legend.bull', { kind, meaning: meanings.bull })}
      {'\n'}
      <Text {...cow}>○</Text> {t('terminal.bulls.legend.cow', { kind, meaning: meanings.cow })}
    </Prose>
  );
}

export function BullsHelp({ rules, colours }: Props): ReactElement {
  return (
    <Box flexDirection="column" gap={1}>
      <Box flexDirection="column">
        <Prose>{t('terminal.bulls.help.goal')}</Prose>
        <PegLegend rules={rules} colours={colours} />
      </Box>
      {colours && <Prose>{t('terminal.colours.help')}</Prose>}
      {rules.words && <Prose>{t('terminal.words.help')}</Prose>}
      {!colours && !rules.words && <Example />}
      <Prose>{t('terminal.bulls.help.saving')}</Prose>
    </Box>
  );
}

function Example(): ReactElement {
  return (
    <>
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
    </>
  );
}
