import type { CallersTable } from '@parlour/client/internal/night';
import type { Problem } from '@parlour/engine';
import type { NightView } from '@parlour/engine/internal/night';

/** A night as the host's screen needs it, whether it is kept in this browser or in a room. */
export interface HostsTable extends CallersTable {
  /** The host's view, as the same object until it changes. A notice coded `unsaved` is loud. */
  readonly snapshot: () => { readonly view: NightView; readonly notices: readonly Problem[] };
  /** The address of the audience's window. */
  readonly projector: string;
  /** The text of the night's file. */
  readonly file: () => Promise<string>;
}
