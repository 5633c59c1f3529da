import { fieldsOf } from '@parlour/engine';
import type { NightView } from '@parlour/engine/internal/night';
import { phrase } from '@parlour/messages';

export const MODES = {
  manual: phrase('screen.calling.manual'),
  timer: phrase('screen.calling.timer'),
  drum: phrase('screen.calling.drum'),
} as const;

export type Mode = keyof typeof MODES;

/** The range and the default of the timer's seconds between balls. */
export const PACE_SECONDS = { least: 1, usual: 8, most: 60 } as const;

/** How the host likes to call. It is no part of the night's record. */
export interface Preferences {
  readonly mode: Mode;
  readonly seconds: number;
  readonly voice: boolean;
  readonly nicknames: boolean;
}

/** Fills in what was stored. Its `mode` holds only for the night whose `series` is beside it. */
export function preferencesFor(view: NightView, stored: unknown): Preferences {
  const { series, mode, seconds, voice, nicknames } = fieldsOf(stored);
  const isKept = series === view.series && Object.hasOwn(MODES, String(mode));
  return {
    mode: isKept ? (mode as Mode) : view.byHand ? 'drum' : 'manual',
    seconds: typeof seconds === 'number' ? withinPace(seconds) : PACE_SECONDS.usual,
    voice: voice !== false,
    nicknames: nicknames === true,
  };
}

export function withinPace(seconds: number): number {
  return Math.min(Math.max(seconds || 0, PACE_SECONDS.least), PACE_SECONDS.most);
}
