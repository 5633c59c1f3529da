import type { Problem } from '@parlour/engine/result';
import type { Pocket } from '@parlour/rooms/client/pocket';
import type { RoomSnapshot } from '@parlour/rooms/client/table';
import type { RoomGameName, RoomViews } from '@parlour/rooms/protocol';
import { Box } from 'ink';
import {
  useEffect,
  useReducer,
  useSyncExternalStore,
  type ReactElement,
  type ReactNode,
} from 'react';
import { Chip } from '../screen/Chip.tsx';
import { sayOnLeaving } from '../screen/farewell.ts';
import { RoomContext, useRoom } from '../screen/room.tsx';
import { COLOUR } from '../screen/theme.ts';
import type { Chair } from './chair.ts';

/** A room on screen. */
export interface Visit<View> extends RoomSnapshot<View> {
  readonly pocket: Pocket;
  readonly keep: (change: Partial<Pocket>) => Promise<void>;
  /** For `Screen`, where they can be hidden. The connection's `notices` go to {@link Connected}. */
  readonly warnings: readonly Problem[];
}

/** Follows a room for as long as the screen is open. */
export function useVisit<Name extends RoomGameName>(chair: Chair<Name>): Visit<RoomViews[Name]> {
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

/** A game under a bar that stays for as long as its connection is down. */
export function Connected(props: {
  notices: readonly Problem[];
  children: ReactNode;
}): ReactElement {
  const { notices, children } = props;
  const { columns, rows } = useRoom();
  return (
    <>
      {notices.map(({ code, message }) => (
        <Box key={code} flexShrink={0}>
          <Chip colour={COLOUR.bad}>{`✗ ${message}`}</Chip>
        </Box>
      ))}
      <RoomContext value={{ columns, rows: rows - notices.length }}>{children}</RoomContext>
    </>
  );
}
