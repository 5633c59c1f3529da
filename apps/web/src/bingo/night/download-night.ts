import { fileStemOf, type NightView } from '@parlour/engine/internal/night';
import { say } from '@parlour/messages';
import { download } from '../../ui/download.ts';

export function downloadNight(view: NightView, text: string): void {
  download(new File([text], `${fileStemOf(view, say)}.json`, { type: 'application/json' }));
}
