import {
  describeBest,
  describeMends,
  describeRemaining,
  type CodeEntry,
  type ReplyEntry,
} from '@parlour/client/internal/bulls-and-cows';
import {
  describeDiagnosis,
  describeRules,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import type { Consultation, Situation } from '@parlour/engine/internal/solver';
import { say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useHeight, useSpace } from '../../screen/space.tsx';
import type { Size } from '../../screen/terminal.ts';
import { Caption, Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { COACH_ASIDE } from '../coach/CoachPanel.tsx';
import { History } from '../History.tsx';
import { ReplySlots, Slots } from '../slots.tsx';
import { listSome } from './candidates.ts';

const NARROWEST_ADVICE = 22;
const WIDEST_ADVICE = 44;

/** Rows kept for the rules and a gap above the clues, and the slots and a remark below. */
const OTHER_ROWS = 8;

/** A narrower panel has room for one deduction, not two. */
const ROOMY_COLUMNS = 36;

export function sheetWidth(rules: Rules): number {
  return rowsWidth(rules) + NARROWEST_ADVICE + 2;
}

/** The columns of the slots for a guess and its reply, with a gap after them. */
function rowsWidth({ length }: Rules): number {
  return Math.max(4 * length + 18, 6 * length + 6);
}

interface Props {
  readonly situation: Situation;
  readonly selected: number;
  readonly guess: CodeEntry;
  readonly reply: ReplyEntry;
  /** Whether the keys go to the reply. */
  readonly isScoring: boolean;
  /** Nothing while the coach thinks. */
  readonly answer: Consultation | undefined;
}

export function Sheet(props: Props): ReactElement {
  const { situation, selected, guess, reply, isScoring, answer } = props;
  const { rules, clues } = situation;
  const { columns, rows } = useSpace();
  const adviceWidth = Math.min(WIDEST_ADVICE, columns - rowsWidth(rules) - 2);
  const diagnosis = answer?.fits === false ? answer : undefined;
  const nextStep =
    diagnosis && selected === clues.length
      ? t('terminal.assist.prompt.correct', { undo: 'u' })
      : t('terminal.assist.prompt.guess');
  const prompt = isScoring ? t('terminal.assist.prompt.reply') : nextStep;
  return (
    <Box flexDirection="column" alignItems="center" gap={1}>
      <Caption>{t('terminal.assist.rules', { rules: describeRules(rules) })}</Caption>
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
              cursor={guess.cursor}
            />
            <ReplySlots entry={reply} isActive={isScoring} />
          </Box>
          <Box paddingLeft={4} paddingRight={2}>
            <Prose color={guess.mistake ? COLOUR.bad : undefined}>{guess.mistake ?? prompt}</Prose>
          </Box>
        </Box>
        <Box width={adviceWidth} flexDirection="column">
          <Advice {...props} columns={adviceWidth} rows={rows - 2} />
        </Box>
      </Box>
    </Box>
  );
}

function Advice({ answer, situation: { clues }, columns, rows }: Props & Size): ReactElement {
  const [words, wordRows] = useHeight(0);
  const hint = answer?.fits ? answer.hint : undefined;
  const perRow = Math.floor((columns - 1) / ((hint?.best.length ?? 0) + 1));
  const listRows = rows - wordRows - 2;
  return (
    <Box {...COACH_ASIDE} borderColor={answer?.fits === false ? COLOUR.bad : COLOUR.blue}>
      <Box ref={words} flexDirection="column" gap={1} flexShrink={0}>
        {!answer && <Text color={COLOUR.muted}>{t('screen.bulls.thinking')}</Text>}
        {answer?.fits === false && (
          <>
            <Prose color={COLOUR.bad}>{say(describeDiagnosis(answer))}</Prose>
            <Prose>{describeMends(answer, clues).join('\n')}</Prose>
          </>
        )}
        {answer?.fits && (
          <>
            <Prose bold>{describeBest(answer.hint)}</Prose>
            {answer.hint.remaining > 1 && (
              <Prose>
                <Text color={COLOUR.blue} bold>
                  {describeRemaining(answer.hint.remaining)}
                </Text>
                {answer.findings
                  .slice(0, columns < ROOMY_COLUMNS ? 1 : 2)
                  .map((finding) => `\n${say(finding)}`)}
              </Prose>
            )}
          </>
        )}
      </Box>
      {hint && hint.remaining > 1 && clues.length > 0 && listRows > 0 && (
        <Box marginTop={1}>
          <Prose>{listSome(hint, perRow * listRows)}</Prose>
        </Box>
      )}
    </Box>
  );
}
