import type { GameClient } from '@parlour/client';
import type { RoomClient } from '@parlour/client/internal/rooms';
import type { LinkedCard } from '@parlour/engine/internal/bingo';
import { pageOfSeries, type NightView } from '@parlour/engine/internal/night';

/** An open night in which this device may judge a card. */
export interface CardsNight {
  /** The record's id, or the room's code. */
  readonly id: string;
  readonly client: GameClient<NightView>;
  readonly room?: RoomClient<NightView>;
  /** When it was last used here, as an ISO date. */
  readonly at: string;
  /** Keeps it up to date, until the returned function is called. */
  readonly follow: () => () => void;
}

export function isPlayedWith(view: NightView, { series }: LinkedCard): boolean {
  return !view.closed && (view.series === series || pageOfSeries(view, series) !== undefined);
}
