import { fileStemOf, type NightView } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { download } from '../../ui/download.ts';
import { loadFonts } from '../cards/fonts.ts';
import { usualPaper } from '../cards/paper.ts';

/** Downloads the treasurer's page, from the host's view. It rejects if its parts cannot be loaded. */
export async function downloadTakingsPdf(view: NightView, playedAt: Date): Promise<void> {
  const [{ takingsAsPdf }, fonts] = await Promise.all([
    import('@parlour/print/takings'),
    loadFonts(),
    // Asked for by name, the library gets a file of its own, which every language shares.
    import('@parlour/print/pdfkit'),
  ]);
  const pdf = takingsAsPdf(view, fonts, { playedAt, now: new Date(), paper: usualPaper() });
  const name = t('web.takings.file-name', { night: fileStemOf(view, say) });
  download(new File([pdf], `${name}.pdf`, { type: 'application/pdf' }));
}
