import type { Failure } from '../../result.ts';
import type { Tags } from './tags.ts';

/** What a file holds in the place of one ticket. Whether it is a valid one is not yet known. */
export interface Found extends Tags {
  readonly rows: unknown;
  /** The line of each row, in a file of lines. */
  readonly lines?: readonly number[];
  /** Whether some cell is written as having no number, rather than left empty. */
  readonly hasSign: boolean;
}

/** A file, read as one format's. */
export interface Reading {
  readonly tickets: readonly Found[];
  readonly drawn?: unknown;
  readonly remarks: readonly string[];
  /** Why it cannot be that format's. The tickets found so far still show how well it fits. */
  readonly failure?: Failure | undefined;
}
