import { fileStemOf, type NightView } from '@parlour/engine/internal/night';
import { download } from '../../ui/download.ts';

export function downloadNight(view: NightView, text: string): void {
  download(new File([text], `${fileStemOf(view)}.json`, { type: 'application/json' }));
}
