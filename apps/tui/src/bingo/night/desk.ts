import type { NightClient } from '@parlour/client/internal/night';
import type { PictureSender, RoomClient } from '@parlour/client/internal/rooms';
import type { Problem } from '@parlour/engine';
import type { NightView } from '@parlour/engine/internal/night';
import type { Night } from './nights.ts';

/** A night that this terminal hosts or helps at: a `session` on this machine, or a `room` on a server. */
export interface Hosted extends NightClient {
  readonly session?: Night;
  readonly room?: {
    readonly client: RoomClient<NightView>;
    readonly notices: readonly Problem[];
    /** Gives the guests' phones the pictures of the host's own decks. A helper has none. */
    readonly pictures?: PictureSender;
    /** Stores a closed room's night among this machine's own, and says how that went. A helper gets none. */
    readonly keepCopy?: () => Promise<string>;
  };
  /** How to come back, which is said on leaving. */
  readonly farewell: (isClosed: boolean) => string;
  /** Takes in others' moves as they are made, until the returned function is called. */
  readonly follow: () => () => void;
}

/** Names a draft that is of use only in the present game. */
export function draftOf({ commitment }: NightView, name: string): string {
  return `night/${commitment.slice(0, 16)}/${name}`;
}
