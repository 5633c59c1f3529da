import {
  describeRulesIn,
  type CodeEntry,
  type Colours,
  type ReplyEntry,
} from '@parlour/client/internal/bulls-and-cows';
import type { Rules } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { Fragment, type ReactElement } from 'react';
import { Prose } from '../screen/text.tsx';
import { COLOUR } from '../screen/theme.ts';
import { TURN_WIDTH } from './Clue.tsx';
import { BoxLine, ColourPeg, replyPaints } from './colours/pegs.tsx';

interface SecretProps {
  readonly rules: Rules;
  readonly entry: CodeEntry;
  readonly prompt: string;
  /** What stands under the slots while there is no mistake to explain. */
  readonly remark: string;
}

/** The boxes that a code is typed into, in line with the tiles above them. */
export function Slots(props: {
  label: string;
  /** In the colours' letters, if there are any. */
  code: string;
  colours?: Colours | undefined;
  length: number;
  colour: string;
  hasCursor: boolean;
  /** The digit that the cursor is on, if it is not after the last. */
  cursor?: number | undefined;
}): ReactElement {
  const { label, code, length, colour, hasCursor } = props;
  const cursor = hasCursor ? props.cursor : undefined;
  const slots = [
    ...(hasCursor && cursor === undefined ? `${code}_` : code).padEnd(length).slice(0, length),
  ];
  const edge = (joint: string): string => slots.map(() => '───').join(joint);
  return (
    <Box alignItems="center">
      <Text color={colour} bold>
        {label.padStart(TURN_WIDTH)}
      </Text>
      <Box flexDirection="column">
        <Text color={colour}>╭{edge('┬')}╮</Text>
        <Text>
          {slots.map((slot, place) => {
            const peg = props.colours?.find(({ letter }) => letter === slot);
            const [left, right] = place === cursor ? '[]' : '  ';
            return (
              <Fragment key={place}>
                <Text color={colour}>│</Text>
                {peg && place !== cursor ? (
                  <ColourPeg peg={peg} />
                ) : (
                  <>
                    <Text color={colour}>{left}</Text>
                    <Text bold>{slot}</Text>
                    <Text color={colour}>{right}</Text>
                  </>
                )}
              </Fragment>
            );
          })}
          <Text color={colour}>│</Text>
        </Text>
        <Text color={colour}>╰{edge('┴')}╯</Text>
      </Box>
    </Box>
  );
}

export function ReplySlots(props: {
  entry: ReplyEntry;
  isActive: boolean;
  colours: Colours | undefined;
}): ReactElement {
  const { entry, isActive, colours } = props;
  const { bull, cow } = replyPaints(colours);
  const { keys, bulls, cows } = entry;
  const counts = (keys || `${bulls ?? ''}${cows ?? ''}`).match(/\d/g)?.slice(0, 3) ?? [];
  const colour = isActive ? COLOUR.accent : COLOUR.muted;
  const cursor = (place: number): string => (isActive && counts.length === place ? '_' : '');
  return (
    <Box borderStyle="round" borderColor={colour} paddingLeft={1} flexShrink={0}>
      <Text>
        <Text {...bull}>●</Text> <Text bold>{(counts[0] ?? cursor(0)).padEnd(2)}</Text>
        <Text {...cow}>○</Text>{' '}
        <Text bold>{(counts.slice(1).join('') || cursor(1)).padEnd(2)}</Text>
      </Text>
    </Box>
  );
}

export function SecretEntry({ rules, entry, prompt, remark }: SecretProps): ReactElement {
  const { shown, mistake, colours } = entry;
  return (
    <Box flexDirection="column" alignItems="center" gap={1} paddingTop={2} paddingX={1}>
      <Box flexDirection="column" alignItems="center">
        <Text bold>{prompt}</Text>
        <Text color={COLOUR.muted}>
          {t('terminal.bulls.secret-rules', { rules: describeRulesIn(colours, rules) })}
        </Text>
        {colours && <BoxLine colours={colours} />}
      </Box>
      {/* As wide as the slots' label, to centre them. */}
      <Box paddingRight={3}>
        <Slots
          label=""
          code={shown}
          colours={colours}
          length={rules.length}
          colour={mistake ? COLOUR.bad : COLOUR.accent}
          hasCursor
          cursor={entry.cursor}
        />
      </Box>
      <Prose color={mistake ? COLOUR.bad : COLOUR.muted}>{mistake ?? remark}</Prose>
    </Box>
  );
}
