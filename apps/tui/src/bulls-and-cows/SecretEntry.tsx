import { type CodeEntry } from '@parlour/client/internal/bulls-and-cows';
import { describeRules, type Rules } from '@parlour/engine/internal/bulls-and-cows';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Prose } from '../screen/Prose.tsx';
import { COLOUR } from '../screen/theme.ts';
import { Slots } from './Clue.tsx';

interface Props {
  readonly rules: Rules;
  readonly entry: CodeEntry;
  readonly prompt: string;
  /** What stands under the slots while there is no mistake to explain. */
  readonly remark: string;
}

export function SecretEntry({ rules, entry, prompt, remark }: Props): ReactElement {
  const { shown, mistake } = entry;
  return (
    <Box flexDirection="column" alignItems="center" gap={1} paddingTop={2} paddingX={1}>
      <Box flexDirection="column" alignItems="center">
        <Text bold>{prompt}</Text>
        <Text color={COLOUR.muted}>A secret is {describeRules(rules)}.</Text>
      </Box>
      {/* As wide as the slots' label, to centre them. */}
      <Box paddingRight={3}>
        <Slots
          label=""
          code={shown}
          length={rules.length}
          colour={mistake ? COLOUR.bad : COLOUR.accent}
          hasCursor
        />
      </Box>
      <Prose color={mistake ? COLOUR.bad : COLOUR.muted}>{mistake ?? remark}</Prose>
    </Box>
  );
}
