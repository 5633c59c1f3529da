import { describeHeld, nearestPrize, type HeldCard } from '@parlour/client/internal/rooms';
import { formatOf } from '@parlour/engine/internal/bingo';
import { countCalls, describeCorrected, type NightView } from '@parlour/engine/internal/night';
import { wrapText } from '@parlour/engine/internal/shared';
import { list, say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { CalledBoard } from '../../bingo/balls.tsx';
import { indexOfCell, type Cursor } from '../../bingo/cursor.ts';
import { Plaque, PLAQUE_EDGES } from '../../bingo/faces.tsx';
import { callOf, describeCall, EarlierCalls } from '../../bingo/night/deck-call.tsx';
import { OpenPattern } from '../../bingo/night/parts.tsx';
import { useFeatured } from '../../bingo/night/Prizes.tsx';
import { describeBriefly } from '../../bingo/night/words.ts';
import { TicketCard, ticketSize } from '../../bingo/TicketCard.tsx';
import { Centred, useSpace } from '../../screen/space.tsx';
import { Caption } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import type { BoardProps } from './GuestBoard.tsx';

/** Rows kept for the earlier calls, the card's caption, the hall's message and the remark. */
const OTHER_ROWS = 4;
const PLAQUE_ROWS = 5;
const WIDEST_PLAQUE = 60;
/** Columns kept beside the plaque for the widest pattern. */
const PATTERN_COLUMNS = 12;

/** A guest's view of a deck's game. The card gets the room first, since its words need it. */
export function DeckBoard(props: BoardProps & { cursor: Cursor | undefined }): ReactElement {
  const { hand, selected, cursor, showsBoard, remark } = props;
  const view = useFeatured(props.view);
  const { noCaller, called } = view;
  const format = formatOf(view);
  const space = useSpace();
  const columns = space.columns - 2;
  const held = hand[selected]!;
  const call = countCalls(view) > 0 ? describeCall(view) : t('terminal.deck.before-first-call');
  const heading = noCaller ? [] : wrapText(call, columns);
  const left = space.rows - OTHER_ROWS - heading.length + Number(Boolean(noCaller));
  const whole = ticketSize(format, space.rows, space.columns).rows;
  const { text, colour } = callOf(view);
  const plaque = Math.min(WIDEST_PLAQUE, columns - PATTERN_COLUMNS);
  const hasPlaque =
    !noCaller &&
    left - whole >= PLAQUE_ROWS &&
    wrapText(text, plaque - PLAQUE_EDGES.columns).length <= PLAQUE_ROWS - PLAQUE_EDGES.rows;
  const rows = left - (hasPlaque ? PLAQUE_ROWS : 0);
  const remarks = wrapText(remark.text, columns, 2);
  const { standing } = nearestPrize(view, held.card);
  return (
    <Centred justifyContent="space-around">
      <Box flexShrink={0} flexDirection="column" alignItems="center">
        {hasPlaque && (
          <Box gap={2} alignItems="center">
            <Plaque text={text} colour={colour} columns={plaque} rows={PLAQUE_ROWS} />
            <OpenPattern hall={view} />
          </Box>
        )}
        {!noCaller && <Text bold>{heading.join('\n')}</Text>}
        {!noCaller && (
          <EarlierCalls
            view={view}
            columns={Math.min(columns, plaque + PATTERN_COLUMNS)}
            rows={1}
          />
        )}
      </Box>
      <Box flexShrink={0} flexDirection="column" alignItems="center">
        {showsBoard ? (
          <CalledBoard format={format} called={called} size={{ columns, rows }} />
        ) : (
          <TicketCard
            format={format}
            card={held.card}
            target={held.card.rows.flat().some(({ marked }) => marked) ? standing.mask : 0}
            cursor={cursor && indexOfCell(held.card, cursor)}
            rows={rows}
          />
        )}
        <Caption>{describeCard(view, hand, held)}</Caption>
      </Box>
      <Box width={columns} height={2} flexShrink={0} flexDirection="column" alignItems="center">
        {remarks.length < 2 && (
          <Text wrap="truncate">{say(describeCorrected(view) ?? describeBriefly(view))}</Text>
        )}
        <Text color={remark.colour ?? COLOUR.muted} bold={remark.colour !== undefined}>
          {remarks.join('\n')}
        </Text>
      </Box>
    </Centred>
  );
}

/** Which card this is, and how it stands. */
function describeCard(view: NightView, hand: readonly HeldCard[], held: HeldCard): string {
  const place = { serial: held.serial, place: hand.indexOf(held) + 1, count: hand.length };
  return say(list([t('terminal.deck.card', place), describeHeld(view, held.card)], ' · '));
}
