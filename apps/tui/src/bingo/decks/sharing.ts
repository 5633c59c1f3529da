import { unwrap } from '@parlour/engine';
import type { Deck } from '@parlour/engine/internal/bingo';
import { deckLink, mediaOf, writeDeckFile, type Media } from '@parlour/engine/internal/decks';
import { errorOf } from '@parlour/engine/internal/shared';
import { list, phrase, say, t } from '@parlour/messages';
import { parseUrl } from '@parlour/print/parse-job';
import type { OutputFile } from '../../cli/output-file.ts';

/** Where `parlour serve` listens unless it is told otherwise. */
const OWN_ADDRESS = 'http://localhost:3000';

/** Writes a deck's own file, and gives word of it. */
export function exportDeck(deck: Deck, media: Media, file: OutputFile): string {
  file.save(writeDeckFile(deck, media));
  const ids = mediaOf(deck);
  const missing = ids.filter((id) => !media.has(id)).length;
  const written = { file: file.name, items: deck.items.length, media: ids.length - missing };
  const lack = missing > 0 && phrase('deck-file.lacks-media', { count: missing });
  return say(list([phrase('terminal.decks.exported', written), lack], ' '));
}

/** Refuses a name that would pass a zip off as text, perhaps in the place of the list itself. */
export function checkExportName(file: string): void {
  if (!/\.(txt|csv|tsv|json|pdf|xlsx)$/i.test(file)) return;
  const command = 'parlour bingo decks NAME > list.txt';
  throw errorOf('unwritable', phrase('terminal.decks.export-name', { ending: '.deck', command }));
}

/** A deck's link, and a remark if it has had to be given this machine's address. */
export function linkOf(
  deck: Deck,
  url = process.env.PARLOUR_URL,
): { link: string; remark?: string } {
  const address = unwrap(parseUrl(url));
  const link = unwrap(deckLink(address ?? OWN_ADDRESS, deck));
  if (address) return { link };
  return {
    link,
    remark: t('terminal.decks.own-address', { flag: '--deck', variable: 'PARLOUR_URL' }),
  };
}
