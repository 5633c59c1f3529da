import { useDraft } from '@parlour/client/internal/screens';
import type { Dispatch, SetStateAction } from 'react';
import type { Hosting } from './use-hosting.ts';

/** Only what differs from the night, and as storage has it. */
interface Edits {
  readonly title?: unknown;
  readonly lastBall?: unknown;
  readonly games?: unknown;
  /** The games that were unplayed when `games` was last changed. */
  readonly had?: unknown;
}

export const NO_EDITS: Edits = {};

export function useProgrammeEdits({ place }: Hosting): [Edits, Dispatch<SetStateAction<Edits>>] {
  return useDraft(`${place}/programme`, NO_EDITS);
}
