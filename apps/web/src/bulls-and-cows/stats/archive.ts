import { fail } from '@parlour/engine';
import type { Failure } from '@parlour/engine/internal/shared';
import { remote } from '../../ui/job/remote.ts';
import type { Archive } from './worker.ts';

export const archive = remote<Archive>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

export function explainFailure(error: unknown): Failure {
  const cause = error instanceof Error ? error.message : String(error);
  return fail('no-storage', `This browser's saved games could not be reached (${cause}).`);
}
