import type { NightView } from '@parlour/engine/internal/night';
import type { RoomClient } from '@parlour/client/internal/rooms';
import { useDraft } from '@parlour/client/internal/screens';
import { useSnapshot } from '@parlour/client/react';
import { deriveSeed } from '@parlour/rng/stream';

interface RecoveryNote {
  readonly hasCode: boolean;
  /** Whether the room would be missed by now, and has no code. */
  readonly isDue: boolean;
  readonly setHasCode: (hasCode: boolean) => void;
}

/** More guests than this are a hall, not a family. */
const FEW_GUESTS = 9;

/** Whether this host has been shown a recovery code. The code itself is never stored. */
export function useRecoveryNote(room: RoomClient<NightView>): RecoveryNote {
  const { view } = useSnapshot(room);
  const { code, token } = room.access;
  // A room that has moved away and come back may have spent its code, and has a new token.
  const holder = deriveSeed(token!, 'recovery');
  const [notedBy, note] = useDraft(`room/${code}/recovery`, '');
  const hasCode = notedBy === holder;
  return {
    hasCode,
    isDue: !hasCode && matters(view),
    setHasCode: (isSo) => note(isSo ? holder : ''),
  };
}

function matters({ players, books, till, host }: NightView): boolean {
  const hasMoney = till!.prices !== undefined || till!.ledger.length > 0;
  return hasMoney || books !== undefined || host!.helpers.length > 0 || players > FEW_GUESTS;
}
