import { describeAnswer, shapeToShow, type Race } from '@parlour/client/internal/bingo';
import {
  describeFinish,
  describeRaceChance,
  describeWinner,
  formatOf,
  raceChanceSteps,
} from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import { useState, type ReactElement } from 'react';
import { Centred, useHeight, useSpace } from '../../screen/space.tsx';
import { Caption, Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { useWork } from '../../screen/work.ts';
import { TicketCard } from '../TicketCard.tsx';
import { leastSizeOf } from './layout.ts';

const WIDEST_TEXT = 76;

/** The winner's card and, where there is room, the player's best beside it. */
export function Finish({ race: { view, record } }: { race: Race }): ReactElement {
  const result = view.result!;
  const format = formatOf(view);
  const space = useSpace();
  const [steps] = useState(() => raceChanceSteps(record.config));
  const chance = useWork(steps, false).result;
  const [words, wordRows] = useHeight(4);

  const hasWon = result.winner === 'player';
  const hasBoth = !hasWon && 2 * leastSizeOf(format, false).columns <= space.columns;
  const room = {
    columns: hasBoth ? Math.floor(space.columns / 2) : space.columns,
    rows: space.rows - wordRows - 2,
  };
  return (
    <Centred>
      <Text color={hasWon ? COLOUR.good : COLOUR.accent} bold>
        {`${hasWon ? '★ ' : ''}${say(describeWinner(view, result))}`}
      </Text>
      <Box width={space.columns} justifyContent="space-evenly" flexShrink={0}>
        <Box flexDirection="column" alignItems="center">
          <Caption>{t('screen.race.winning-card')}</Caption>
          <TicketCard format={format} card={result.card} {...room} />
        </Box>
        {hasBoth && (
          <Box flexDirection="column" alignItems="center">
            <Caption>{t('terminal.race.your-card', { card: result.best + 1 })}</Caption>
            <TicketCard
              format={format}
              card={view.hand[result.best]!}
              target={shapeToShow(view, result.best)}
              {...room}
            />
          </Box>
        )}
      </Box>
      <Box
        ref={words}
        width={Math.min(space.columns - 2, WIDEST_TEXT)}
        flexDirection="column"
        flexShrink={0}
      >
        {view.answered && <Caption>{describeAnswer(view)}</Caption>}
        <Prose>{say(describeFinish(record.config, view, result))}</Prose>
        <Box minHeight={2}>
          <Prose color={COLOUR.muted}>
            {chance ? say(describeRaceChance(chance)) : t('screen.race.working-out')}
          </Prose>
        </Box>
      </Box>
    </Centred>
  );
}
