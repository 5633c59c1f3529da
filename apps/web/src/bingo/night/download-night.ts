import type { NightView } from '@parlour/engine/bingo/night/view';
import { download } from '../../ui/download.ts';

/** Hands over a night's file. */
export function downloadNight({ series }: NightView, text: string): void {
  download(new File([text], `bingo-night-${series}.json`, { type: 'application/json' }));
}
