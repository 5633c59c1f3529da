import type { Problem } from '@parlour/engine';
import type { RoomGameName, RoomViews } from '@parlour/engine/internal/shared';
import type { Pocket, RoomSnapshot } from '@parlour/client/internal/rooms';
import { useEffect, useReducer, useSyncExternalStore } from 'react';
import { sayOnLeaving } from '../screen/farewell.ts';
import type { Chair } from './chair.ts';

/** A room as its screen sees it, from one chair. */
export interface Sitting<View> extends RoomSnapshot<View> {
  readonly pocket: Pocket;
  readonly keep: (change: Partial<Pocket>) => Promise<void>;
  /** For `Screen`, where they can be hidden. The connection's `notices` go to `Connected`. */
  readonly warnings: readonly Problem[];
}

/** Follows a room for as long as the screen is open. */
export function useChair<Name extends RoomGameName>(chair: Chair<Name>): Sitting<RoomViews[Name]> {
  const { table, pocket, warning, farewell } = chair;
  const snapshot = useSyncExternalStore(table.subscribe, table.snapshot);
  const [, redraw] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    table.connect();
    return () => table.disconnect();
  }, [table]);
  useEffect(() => sayOnLeaving(`room ${table.pass.code}`, farewell), [table, farewell]);
  return {
    ...snapshot,
    pocket,
    keep: (change) => chair.keep(change).then(redraw),
    warnings: warning ? [{ code: 'unsaved', message: warning }] : [],
  };
}
