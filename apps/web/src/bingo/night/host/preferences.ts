import { PACE_SECONDS } from '@parlour/client/internal/night';
import { fieldsOf } from '@parlour/engine';
import type { NightView } from '@parlour/engine/internal/night';

/** The ways of calling, with their labels. */
export const MODES = { manual: 'Manual', timer: 'Timer', drum: 'Real drum' } as const;

/** A key of {@link MODES}. */
export type Mode = keyof typeof MODES;

/** How the host likes to call. It is no part of the night's record. */
export interface Preferences {
  readonly mode: Mode;
  readonly seconds: number;
  readonly voice: boolean;
  readonly nicknames: boolean;
}

const KEY = 'parlour/night-preferences/1';

/** What was chosen last. The way of calling is kept only for the same night. */
export function loadPreferences(view: NightView): Preferences {
  const { series, mode, seconds, voice, nicknames } = fieldsOf(stored());
  const isKept = series === view.series && Object.hasOwn(MODES, String(mode));
  return {
    mode: isKept ? (mode as Mode) : view.byHand ? 'drum' : 'manual',
    seconds: typeof seconds === 'number' ? seconds : PACE_SECONDS.usual,
    voice: voice !== false,
    nicknames: nicknames === true,
  };
}

/** Keeps the choices for a reload. */
export function savePreferences(series: string, preferences: Preferences): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ series, ...preferences }));
  } catch {
    // Where storage is blocked or full, they last as long as the page.
  }
}

function stored(): unknown {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? '{}');
  } catch {
    return {};
  }
}
