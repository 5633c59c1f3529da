import {
  columnOf,
  FORMATS,
  prizeChances,
  type BingoView,
  type CardPrize,
} from '@parlour/engine/internal/bingo';
import { counted } from '@parlour/engine/internal/shared';
import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { Chip } from '../screen/Chip.tsx';
import { ProgressBar } from '../screen/ProgressBar.tsx';
import { useSpace } from '../screen/space.tsx';
import { COLOUR } from '../screen/theme.ts';
import { Ball } from './Ball.tsx';
import { columnColour } from './colours.ts';
import type { PrizeLine } from './PrizeList.tsx';
import { Table } from './Table.tsx';

/** The columns that the ball and the gap after it take. */
const BALL_COLUMNS = 15;
const CHIP_COLUMNS = 5;

export function BingoTable(props: { view: BingoView; refusal: string | undefined }): ReactElement {
  const { view, refusal } = props;
  const { format: id, pattern, card, called, balls, latest, hasWon, message } = view;
  const format = FORMATS[id];
  const chances = useMemo(
    () => prizeChances({ format: id, balls, ...(pattern !== undefined && { pattern }) }),
    [id, balls, pattern],
  );
  const prizes = card.prizes.map((prize) => lineOf(prize, chances[prize.id]!));
  const [nearest] = card.prizes
    .filter(({ won }) => !won)
    .sort((a, b) => a.needs.length - b.needs.length);
  const news = latest?.wins.length ? `Bingo! ${latest.wins.join(', ')}.` : ' ';
  const remark = (
    <Text color={refusal ? COLOUR.bad : hasWon ? COLOUR.good : undefined} bold={!!latest}>
      {refusal ??
        message ??
        (latest ? news : 'Press Space for the first ball, or m for other formats and patterns.')}
    </Text>
  );
  return (
    <Table {...{ format, card, called, prizes, remark }} target={nearest?.mask}>
      <Box gap={2}>
        <Ball format={format} ball={latest?.ball} />
        <Calls view={view} />
      </Box>
    </Table>
  );
}

function lineOf({ title, won, needs, summary }: CardPrize, chance: string): PrizeLine {
  const colour = won ? COLOUR.good : needs.length === 1 ? COLOUR.accent : undefined;
  return { sign: won ? '★' : '☆', title, standing: summary, aside: `chance: ${chance}`, colour };
}

function Calls({ view: { format, called, balls, latest } }: { view: BingoView }): ReactElement {
  const width = useSpace().columns - BALL_COLUMNS;
  const shown = Math.floor((width + 1) / CHIP_COLUMNS);
  return (
    <Box flexDirection="column">
      <Text bold wrap="truncate">
        {latest ? `Ball ${called.length} of ${balls}` : `${counted(balls, 'ball')} to come`}
      </Text>
      <ProgressBar done={called.length / balls} width={shown * CHIP_COLUMNS - 1} />
      <Text color={latest?.isHit ? COLOUR.good : COLOUR.muted} bold={latest?.isHit}>
        {latest ? `${latest.name}${latest.isHit ? ' ✓ yours' : ' · not yours'}` : ' '}
      </Text>
      <Box marginTop={1} gap={1}>
        {called
          .slice(-shown - 1, -1)
          .reverse()
          .map((ball) => (
            <Chip key={ball} colour={columnColour(columnOf(FORMATS[format], ball))} brackets="()">
              {String(ball).padStart(2)}
            </Chip>
          ))}
      </Box>
    </Box>
  );
}
