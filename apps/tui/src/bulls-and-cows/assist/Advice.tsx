import {
  describeBest,
  describeRemaining,
  describeMends,
} from '@parlour/client/internal/bulls-and-cows';
import type { Clue } from '@parlour/engine/internal/bulls-and-cows';
import { type Consultation } from '@parlour/engine/internal/solver';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Prose } from '../../screen/Prose.tsx';
import { useHeight } from '../../screen/space.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { Aside } from '../coach/CoachPanel.tsx';
import { listSome } from './candidates.ts';

interface Props {
  /** Nothing while the coach thinks. */
  readonly answer: Consultation | undefined;
  readonly clues: readonly Clue[];
  readonly columns: number;
  readonly rows: number;
}

/** A narrower panel has room for one deduction, not two. */
const ROOMY_COLUMNS = 36;

export function Advice({ answer, clues, columns, rows }: Props): ReactElement {
  const [words, wordRows] = useHeight(0);
  const hint = answer?.fits ? answer.hint : undefined;
  const perRow = Math.floor((columns - 1) / ((hint?.best.length ?? 0) + 1));
  const listRows = rows - wordRows - 2;
  return (
    <Aside colour={answer?.fits === false ? COLOUR.bad : COLOUR.blue}>
      <Box ref={words} flexDirection="column" gap={1} flexShrink={0}>
        {!answer && <Text color={COLOUR.muted}>Thinking…</Text>}
        {answer?.fits === false && (
          <>
            <Prose color={COLOUR.bad}>{answer.message}</Prose>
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
                {answer.deductions
                  .slice(0, columns < ROOMY_COLUMNS ? 1 : 2)
                  .map((text) => `\n${text}`)}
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
    </Aside>
  );
}
