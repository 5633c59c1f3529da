import {
  describeBest,
  describeMends,
  describeRemaining,
  describeRulesIn,
  kindIn,
  sayIn,
  type CodeEntry,
  type ReplyEntry,
} from '@parlour/client/internal/bulls-and-cows';
import { describeDiagnosis, type Rules } from '@parlour/engine/internal/bulls-and-cows';
import type { Consultation, Situation } from '@parlour/engine/internal/solver';
import { say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { commandKey } from '../../screen/letter-keys.ts';
import { useHeight, useSpace } from '../../screen/space.tsx';
import type { Size } from '../../screen/terminal.ts';
import { Caption, Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { COACH_ASIDE } from '../coach/CoachPanel.tsx';
import { BoxLine } from '../colours/pegs.tsx';
import { hasLetters } from '../controls.ts';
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
  const { colours } = guess;
  const space = useSpace();
  const adviceWidth = Math.min(WIDEST_ADVICE, space.columns - rowsWidth(rules) - 2);
  const diagnosis = answer?.fits === false ? answer : undefined;
  const kind = kindIn(colours, rules);
  const rows = space.rows - (colours || rules.words ? 1 : 0);
  const nextStep =
    diagnosis && selected === clues.length
      ? t('terminal.assist.prompt.correct', { undo: commandKey('u', hasLetters(guess)) })
      : t('terminal.assist.prompt.guess', { kind });
  const prompt = isScoring ? t('terminal.assist.prompt.reply', { kind }) : nextStep;
  return (
    <Box flexDirection="column" alignItems="center" gap={1}>
      <Box flexDirection="column" alignItems="center">
        <Caption>{t('terminal.assist.rules', { rules: describeRulesIn(colours, rules) })}</Caption>
        {colours && <BoxLine colours={colours} />}
      </Box>
      <Box alignItems="flex-start">
        <Box flexDirection="column" width={rowsWidth(rules)}>
          <History
            clues={clues}
            colours={colours}
            selected={selected}
            diagnosis={diagnosis}
            inWords={false}
            rows={rows - OTHER_ROWS}
          />
          <Box>
            <Slots
              label={`${selected + 1}.`}
              code={guess.shown}
              colours={colours}
              length={rules.length}
              colour={isScoring ? COLOUR.muted : COLOUR.accent}
              hasCursor
              cursor={guess.cursor}
            />
            <ReplySlots entry={reply} isActive={isScoring} colours={colours} />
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

function Advice(props: Props & Size): ReactElement {
  const { answer, columns, rows } = props;
  const [{ clues }, { colours }] = [props.situation, props.guess];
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
            <Prose>{describeMends(answer, clues, colours).join('\n')}</Prose>
          </>
        )}
        {answer?.fits && (
          <>
            <Prose bold>{describeBest(answer.hint, colours)}</Prose>
            {answer.hint.remaining > 1 && (
              <Prose>
                <Text color={COLOUR.blue} bold>
                  {describeRemaining(answer.hint)}
                </Text>
                {answer.findings
                  .slice(0, columns < ROOMY_COLUMNS ? 1 : 2)
                  .map((finding) => `\n${sayIn(colours, finding)}`)}
              </Prose>
            )}
          </>
        )}
      </Box>
      {hint && hint.remaining > 1 && clues.length > 0 && listRows > 0 && (
        <Box marginTop={1}>
          <Prose>{listSome(hint, perRow * listRows, colours)}</Prose>
        </Box>
      )}
    </Box>
  );
}
