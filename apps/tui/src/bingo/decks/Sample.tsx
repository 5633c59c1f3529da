import type { Result } from '@parlour/engine';
import {
  dealTicket,
  deckFormatId,
  describeDeckGame,
  describeTwins,
  formatOf,
  markCard,
  type Deck,
  type DeckGame,
} from '@parlour/engine/internal/bingo';
import { list, say } from '@parlour/messages';
import { Box } from 'ink';
import { useMemo, type ReactElement } from 'react';
import type { Size } from '../../screen/terminal.ts';
import { TicketCard } from '../TicketCard.tsx';

/** Stands in a cell until the deck has an item for it. */
const GAP = { face: '·' };

interface Props {
  readonly deck: Deck;
  readonly size: number;
  readonly free: boolean;
  readonly room: Size;
}

/** One card of a deck that may be unfinished. Changing an item's text leaves the others in place. */
export function SampleCard({ deck, size, free, room }: Props): ReactElement {
  const { format, card } = useMemo(() => {
    const isFree = free && size % 2 === 1;
    const count = Math.max(deck.items.length, size ** 2 - Number(isFree));
    const items = Array.from({ length: count }, (_, at) => deck.items[at] ?? GAP);
    const id = deckFormatId({ size, free: isFree, items: count, fingerprint: '00000000' });
    const format = formatOf({ format: id, deck: { ...deck, items } });
    return { format, card: markCard(format, dealTicket(format, 'sample'), [], []) };
  }, [deck, size, free]);
  return (
    <Box flexGrow={1} justifyContent="center" alignItems="center">
      <TicketCard format={format} card={card} rows={room.rows} columns={room.columns} />
    </Box>
  );
}

/** What the host may expect of a game, or else why the deck does not make one yet. */
export function useForecast(game: Result<DeckGame>, players: number): string {
  // The odds depend on no item's text, so typing a word does not work them out again.
  const shape = game.ok ? game.value.format.replace(/\w{8}$/, '00000000') : undefined;
  const forecast = useMemo(() => {
    if (!shape) return '';
    const format = shape as DeckGame['format'];
    const twins = describeTwins(formatOf(format), players);
    return say(list([describeDeckGame({ format }, undefined, players), twins], ' '));
  }, [shape, players]);
  return game.ok ? forecast : say(game.problem);
}
