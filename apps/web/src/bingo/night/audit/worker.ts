import { auditNight, type Audit } from '@parlour/engine/bingo/night/audit';
import type { Result } from '@parlour/engine/result';
import { serveJob } from '../../../ui/job/serve-job.ts';

/** A night's file, and the commitments that the hall saw. */
export interface Evidence {
  readonly text: string;
  readonly commitments: readonly string[];
}

serveJob<Evidence, never, Result<Audit>>(({ text, commitments }) => [
  auditNight(text, commitments),
]);
