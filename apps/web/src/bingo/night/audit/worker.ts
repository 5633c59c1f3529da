import type { Result } from '@parlour/engine';
import { auditNight, type Audit, type Witness } from '@parlour/engine/internal/night';
import { serveJob } from '../../../ui/job/serve-job.ts';

/** A night's file, and what the hall kept. */
export interface Evidence extends Witness {
  readonly text: string;
}

serveJob<Evidence, never, Result<Audit>>(({ text, ...witness }) => [auditNight(text, witness)]);
