import { ok, type Result, type Session } from '@parlour/engine';
import { exportNight, type NightConfig, type NightView } from '@parlour/engine/internal/night';
import type { GameClient } from '../game-client.ts';

/** A night as its host holds it, on this device or in a room. */
export interface NightClient extends GameClient<NightView> {
  readonly isRoom?: boolean;
  /** The text of the night's file. A room gives it only once it is closed. */
  file(): Promise<Result<string>>;
}

export function nightOnDevice(session: Session<NightConfig, NightView>): NightClient {
  const { snapshot, subscribe, play, refresh } = session;
  const file = (): Promise<Result<string>> =>
    refresh().then(() => ok(exportNight(snapshot().record)));
  return { snapshot, subscribe, play, refresh, file };
}
