import {
  coachLines,
  sayIn,
  useAnswer,
  type Colours,
} from '@parlour/client/internal/bulls-and-cows';
import { describeRound, type BullsView } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { useSpace } from '../../screen/space.tsx';
import { Prose } from '../../screen/text.tsx';
import { ASIDE, COLOUR } from '../../screen/theme.ts';
import { askAdvice } from './hooks.ts';

/** In fewer rows than these, a best guess takes the place of the remark and deduction, and no gap is left. */
const ROWS_FOR_BOTH_HINTS = 18;

/** Sets off what the coach says, by a line down its side. */
export const COACH_ASIDE = { ...ASIDE, borderStyle: 'bold', borderColor: COLOUR.blue } as const;

export function CoachPanel(props: { view: BullsView; colours: Colours | undefined }): ReactElement {
  const { view, colours } = props;
  const isRoomy = useSpace().rows >= ROWS_FOR_BOTH_HINTS;
  const answer = useAnswer(askAdvice, view);
  const lines =
    answer?.ok && answer.value.fits ? coachLines(view.coach, answer.value, colours) : undefined;
  const remark = describeRound(view);
  const showsAll = isRoomy || !lines?.bestGuess;
  return (
    <Box flexDirection="column" marginTop={isRoomy ? 1 : 0}>
      <Box {...COACH_ASIDE}>
        <Prose>
          <Text color={COLOUR.blue} bold>
            {t('terminal.coach.speaker')}
          </Text>{' '}
          {lines?.count ?? <Text color={COLOUR.muted}>{t('screen.bulls.thinking')}</Text>}
        </Prose>
        {remark && showsAll && <Prose>{sayIn(colours, remark)}</Prose>}
        {lines?.deduction && showsAll && <Prose>{lines.deduction}</Prose>}
        {lines?.bestGuess && <Prose bold>{lines.bestGuess}</Prose>}
      </Box>
    </Box>
  );
}
