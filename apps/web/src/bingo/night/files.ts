import type { NightView } from '@parlour/engine/bingo/night/view';
import { winnersAsCsv } from '@parlour/engine/bingo/night/winners-csv';
import { download } from '../../ui/download.ts';

/** Hands over a night's file. */
export function downloadNight({ series }: NightView, text: string): void {
  download(new File([text], `bingo-night-${series}.json`, { type: 'application/json' }));
}

/** Hands over the winners as a spreadsheet. */
export function downloadWinners(view: NightView): void {
  const name = `bingo-winners-${view.series}.csv`;
  download(new File([winnersAsCsv(view)], name, { type: 'text/csv' }));
}
