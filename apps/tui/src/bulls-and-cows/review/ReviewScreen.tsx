import { useAnswer, useColours, type Colours } from '@parlour/client/internal/bulls-and-cows';
import type { Wish } from '@parlour/engine';
import {
  retryConfig,
  type BullsConfig,
  type PlayedRound,
} from '@parlour/engine/internal/bulls-and-cows';
import {
  commentOn,
  costliestTurn,
  nameVerdict,
  summarise,
  verdictOf,
  type Review,
  type Verdict,
} from '@parlour/engine/internal/solver';
import { list, phrase, say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { useNavigation } from '../../screen/navigation.ts';
import { Screen } from '../../screen/Screen.tsx';
import { useSpace } from '../../screen/space.tsx';
import { Caption, Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { stepped, windowOf } from '../../screen/window.ts';
import { Pegs } from '../Clue.tsx';
import { COACH_ASIDE } from '../coach/CoachPanel.tsx';
import { askReview } from '../coach/hooks.ts';
import { CodeText } from '../colours/pegs.tsx';
import { ESTIMATE_NOTE, reviewIn, reviewRows, type ReviewRow } from './table.ts';

const VERDICT_COLOURS: Readonly<Record<Verdict, string>> = {
  best: COLOUR.good,
  good: COLOUR.blue,
  loose: COLOUR.gold,
  costly: COLOUR.bad,
};

/** Rows kept for the summary, the heading, the starting position, the comment, and the gaps. */
const OTHER_ROWS = 10;

const HELP = [
  phrase('terminal.review.help.left'),
  phrase('terminal.review.help.lost'),
  phrase('terminal.review.help.luck'),
  phrase('terminal.review.help.sum'),
  phrase('terminal.review.help.retry', { key: 't' }),
];

/** Opens the round that is tried again. It is passed in, since a round opens its review too. */
export type OpenRound = (wish: Wish<BullsConfig>) => Promise<ReactElement>;

/** `round` must have at least one guess. */
export function openReview(round: PlayedRound, openRound: OpenRound): ReactElement {
  return <ReviewScreen round={round} openRound={openRound} />;
}

function ReviewScreen(props: { round: PlayedRound; openRound: OpenRound }): ReactElement {
  const { round, openRound } = props;
  const navigation = useNavigation();
  const review = useAnswer(askReview, round);
  const [colours] = useColours(round.rules);
  const against = round.hard ? t('terminal.review.against-hard') : t('terminal.review.against');
  const [selected, setSelected] = useState(0);
  const move = (key: string): void => setSelected(stepped(selected, key, round.clues.length));
  const tryFrom = async (turn: number): Promise<void> =>
    navigation.replace(await openRound({ config: retryConfig(round, turn), fresh: true }));
  const costliest = review?.ok && round.secret ? costliestTurn(review.value) : undefined;
  return (
    <Screen
      title={t('screen.review.title')}
      status={review?.ok && !review.value.exact ? t('terminal.review.against-estimate') : against}
      help={HELP.map(say)}
      bindings={[
        { keys: ['up', 'down'], does: t('terminal.key.choose'), run: move },
        round.secret !== undefined && {
          keys: ['t'],
          does: t('terminal.review.key.retry'),
          run: () => tryFrom(selected),
        },
        costliest !== undefined && {
          keys: ['c'],
          does: t('terminal.review.key.costliest'),
          run: () => tryFrom(costliest),
        },
      ]}
    >
      {review?.ok ? (
        <Turns review={review.value} selected={selected} colours={colours} />
      ) : (
        <Box padding={2}>
          <Prose color={COLOUR.muted}>
            {say(review?.problem ?? phrase('screen.review.grading'))}
          </Prose>
        </Box>
      )}
    </Screen>
  );
}

function Turns(props: {
  review: Review;
  selected: number;
  colours: Colours | undefined;
}): ReactElement {
  const { selected, colours } = props;
  const review = reviewIn(colours, props.review);
  const { columns, rows } = useSpace();
  const width = Math.min(columns - 2, 78);
  const [heading, start, ...cells] = reviewRows(review, width);
  const { turns } = review;
  const pegsWidth = heading.guess.length;
  const chart = ({ left, bar, figures }: ReviewRow, colour: string): ReactElement => (
    <Text>
      {` ${left} `}
      <Text color={colour}>{bar}</Text>
      {` ${figures}  `}
    </Text>
  );
  return (
    <Box width={width} flexDirection="column" gap={1} paddingTop={1}>
      <Prose>{say(list([summarise(review), !review.exact && ESTIMATE_NOTE], ' '))}</Prose>
      <Box flexDirection="column">
        <Caption>
          {`     ${heading.guess} ${t('terminal.review.reply').padEnd(pegsWidth)}`}
          {chart(heading, COLOUR.muted)}
        </Caption>
        <Caption>
          {' '.repeat(6 + 2 * pegsWidth)}
          {chart(start, COLOUR.slate)}
        </Caption>
        {windowOf(turns, selected, rows - OTHER_ROWS).map(([turn, index]) => {
          const isSelected = index === selected;
          return (
            <Text key={index} bold={isSelected} wrap="truncate">
              <Text color={isSelected ? COLOUR.accent : COLOUR.muted}>
                {`${isSelected ? '▸' : ' '}${`${index + 1}.`.padStart(3)} `}
              </Text>
              <CodeText code={props.review.turns[index]!.guess} colours={colours} />
              {' '.repeat(pegsWidth - turn.guess.length + 1)}
              <Pegs clue={turn} isSpaced={false} colours={colours} />
              {' '.repeat(pegsWidth - turn.guess.length)}
              {chart(cells[index]!, isSelected ? COLOUR.accent : COLOUR.slate)}
              <Text color={VERDICT_COLOURS[verdictOf(turn)]}>
                {say(nameVerdict(verdictOf(turn)))}
              </Text>
            </Text>
          );
        })}
      </Box>
      <Box {...COACH_ASIDE}>
        <Prose>
          <Text bold>{t('terminal.review.selected', { turn: selected + 1 })}</Text>{' '}
          {say(commentOn(turns[selected]!))}
        </Prose>
      </Box>
    </Box>
  );
}
