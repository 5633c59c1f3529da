import { openScreens, wantsScreens } from '../../cli/output.ts';
import type { NightWish } from './nights.ts';
import type { VoiceWish } from './voice/wish.ts';

/** Hosts a night, or helps in its room, on a screen or in lines. */
export async function hostNight(
  wish: NightWish,
  voice: VoiceWish | undefined,
  flags: { readonly plain?: boolean | undefined; readonly force?: boolean | undefined },
): Promise<void> {
  if (!wantsScreens(flags))
    return (await import('./lines.ts')).hostInLines(wish, voice, flags.force);
  return openScreens(async () => (await import('./open.tsx')).openNight(wish, voice));
}
