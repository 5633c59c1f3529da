import type { Result } from '@parlour/engine';
import { auditInWords, type Audit, type Witness } from '@parlour/engine/internal/night';
import { serveJob } from '../../../ui/job/serve-job.ts';

export interface Evidence extends Witness {
  readonly text: string;
}

serveJob<Evidence, never, Result<Audit>>(({ text, ...witness }) => [auditInWords(text, witness)]);
