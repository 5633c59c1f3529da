import { Session, type Result } from '@parlour/engine';
import { nightGame, parseNightConfig } from '@parlour/engine/internal/night';
import type { PrintJob } from '@parlour/print/job';
import { platform } from '../../play/use-session.ts';
import { openPage } from '../../shell/address.ts';

/**
 * Goes to the desk of a night for a job's cards, which is started unless it is under way. Its cards
 * are not counted, so that those handed out later can win too.
 */
export async function openNight({ series, format, deck }: PrintJob): Promise<Result<unknown>> {
  const config = parseNightConfig({ series, format, deck });
  if (!config.ok) return config;
  const session = await Session.open(nightGame, platform, { config: config.value });
  openPage(`/bingo/night?id=${session.snapshot().record.id}`);
  return config;
}
