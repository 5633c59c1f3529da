import type { Format } from '@parlour/engine/internal/bingo';
import { leastWidthOf, widthOf } from '@parlour/engine/internal/shared';
import type { Size } from '../../screen/terminal.ts';
import { ticketSize } from '../TicketCard.tsx';

/** How the player's cards stand on the screen. Those that do not fit are on further pages. */
export interface Layout {
  readonly across: number;
  readonly shown: number;
  /** The room that each card may fill. */
  readonly room: Size;
  readonly isTight: boolean;
}

/** A longer word is shortened sooner than keep a card off the screen. */
const LONGEST_WORD = 10;

/** Shows as many cards as can be read, and then as many abreast. */
export function layOut(format: Format, cards: number, space: Size): Layout {
  const layouts = [false, true].map((isTight) => {
    const least = leastSizeOf(format, isTight);
    const most = Math.max(1, Math.floor(space.columns / least.columns));
    const down = Math.min(
      Math.ceil(cards / most),
      Math.max(1, Math.floor(space.rows / least.rows)),
    );
    const shown = Math.min(cards, most * down);
    const across = Math.ceil(shown / down);
    const room = {
      columns: Math.floor(space.columns / across),
      rows: Math.floor(space.rows / down),
    };
    return { across, shown, room, isTight };
  });
  const [roomy, tight] = layouts as [Layout, Layout];
  const isTooLow = roomy.room.rows < leastSizeOf(format, false).rows;
  return tight.shown > roomy.shown || isTooLow ? tight : roomy;
}

export function leastSizeOf(format: Format, isTight: boolean): Size {
  if (!format.deck) return ticketSize(format, 0, 0, isTight);
  const faces = format.deck.items.map(({ face }) => face);
  const width = Math.min(LONGEST_WORD, Math.max(4, ...faces.map(leastWidthOf)));
  const lines = faces.some((face) => widthOf(face) > LONGEST_WORD) ? 2 : 1;
  return { columns: format.rows * (width + 3) + 1, rows: format.rows * lines + 2 };
}
