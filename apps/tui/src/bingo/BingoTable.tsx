import type { Card } from '@parlour/engine/bingo/card';
import { ballName, columnOf, FORMATS } from '@parlour/engine/bingo/formats';
import type { BingoView } from '@parlour/engine/bingo/game';
import { fullTicketNote } from '@parlour/engine/bingo/odds/words';
import { counted } from '@parlour/engine/words';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { Chip } from '../screen/Chip.tsx';
import { ProgressBar } from '../screen/ProgressBar.tsx';
import { useRoom } from '../screen/room.tsx';
import { COLOUR } from '../screen/theme.ts';
import { Ball } from './Ball.tsx';
import { columnColour } from './colours.ts';
import { Table, WIDE_COLUMNS } from './Table.tsx';

/** A game of Bingo: the ticket, the latest balls and what each prize needs. */
export function BingoTable(props: { view: BingoView; refusal: string | undefined }): ReactElement {
  const { view, refusal } = props;
  const { card, called, balls, message } = view;
  const format = FORMATS[view.format];
  const hasWon = card.prizes.some(({ won }) => won);
  const remark = (
    <>
      <Text color={refusal ? COLOUR.bad : hasWon ? COLOUR.good : undefined} bold={!!message}>
        {refusal ?? message ?? (called.length === 0 ? 'Press Space for the first ball.' : ' ')}
      </Text>
      <Text color={COLOUR.muted}>{fullTicketNote(format, balls)}</Text>
    </>
  );
  return (
    <Table {...{ format, card, called, remark }}>
      <Box gap={2}>
        <Ball format={format} ball={called.at(-1)} />
        <Calls view={view} />
      </Box>
      <Prizes card={card} />
    </Table>
  );
}

function Calls({ view }: { view: BingoView }): ReactElement {
  const { called, balls, ticket } = view;
  const format = FORMATS[view.format];
  const isWide = useRoom().columns >= WIDE_COLUMNS;
  const shown = isWide ? 6 : 2;
  const [latest, ...earlier] = called.slice(-shown - 1).reverse();
  const isHit = latest !== undefined && ticket.flat().includes(latest);
  return (
    <Box flexDirection="column">
      <Text bold>
        {called.length === 0
          ? `${counted(balls, 'ball')} to come`
          : `Ball ${called.length} of ${balls}`}
      </Text>
      <ProgressBar done={called.length / balls} width={isWide ? 29 : 13} />
      <Text color={isHit ? COLOUR.good : COLOUR.muted} bold={isHit}>
        {latest === undefined ? ' ' : `${ballName(format, latest)}${isHit ? ' ✓ yours' : ''}`}
      </Text>
      <Box marginTop={1} gap={1}>
        {earlier.map((ball) => (
          <Chip key={ball} colour={columnColour(columnOf(format, ball))} brackets="()">
            {String(ball).padStart(2)}
          </Chip>
        ))}
      </Box>
    </Box>
  );
}

function Prizes({ card: { prizes } }: { card: Card }): ReactElement {
  const titleWidth = Math.max(...prizes.map(({ title }) => title.length));
  return (
    <Box flexDirection="column">
      {prizes.map(({ id, title, won, needs, summary }) => {
        const colour = won ? COLOUR.good : needs.length === 1 ? COLOUR.accent : undefined;
        return (
          <Box key={id} gap={2}>
            <Box flexShrink={0}>
              <Text
                color={colour}
                bold={won}
              >{`${won ? '★' : '☆'} ${title.padEnd(titleWidth)}`}</Text>
            </Box>
            <Text color={colour} bold={colour !== undefined}>
              {summary}
            </Text>
          </Box>
        );
      })}
    </Box>
  );
}
