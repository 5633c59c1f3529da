// `@parlour/client/react`. It stands apart so that a front end without React need not install it.
import { useSyncExternalStore } from 'react';

/** Follows a `Session` or any other `GameClient`: the component is drawn again after each change. */
export function useSnapshot<Snapshot>(source: {
  readonly snapshot: () => Snapshot;
  readonly subscribe: (listener: () => void) => () => void;
}): Snapshot {
  return useSyncExternalStore(source.subscribe, source.snapshot, source.snapshot);
}
