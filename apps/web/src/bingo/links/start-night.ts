import { ok, Session, type Result } from '@parlour/engine';
import { nightGame, parseNightConfig } from '@parlour/engine/internal/night';
import { platform } from '../../play/use-session.ts';

/** Starts a night on this device and gives its id. It brings all of a night's rules, so load it late. */
export async function startNight(settings: object): Promise<Result<string>> {
  const config = parseNightConfig(settings);
  if (!config.ok) return config;
  const session = await Session.open(nightGame, platform, { config: config.value, fresh: true });
  return ok(session.snapshot().record.id);
}
