import { formatsToPrint } from '@parlour/client/internal/night';
import { parseWholeNumber, unwrap } from '@parlour/engine';
import {
  formatSerials,
  parseSerials,
  type FormatId,
  type Serials,
} from '@parlour/engine/internal/bingo';
import type { NightView } from '@parlour/engine/internal/night';
import { errorOf, formatCommand } from '@parlour/engine/internal/shared';
import { phrase, say, t } from '@parlour/messages';
import { isBooks, type Job } from '@parlour/print/job';
import { explainPiles } from '@parlour/print/piles';
import { tell } from '../../cli/output.ts';
import type { Hosted } from '../night/desk.ts';
import { findHosted, startHosted } from '../night/hosting.ts';
import type { NightWish } from '../night/nights.ts';
import { usualUrl } from './address.ts';
import { prepareCardsFile, writeJob } from './command.ts';
import type { PdfFlags } from './flags.ts';
import { afterPrinting, beforePrinting, parseNightJob } from './night.ts';

/** `bingo night --pdf`: writes a night's books, or else its single cards, and leaves it open to host. */
export async function printNight(
  wish: NightWish,
  file: string,
  flags: PdfFlags & { readonly force?: boolean; readonly forGame?: string },
): Promise<void> {
  const chosen = flags.serials === undefined ? undefined : unwrap(parseSerials(flags.serials));
  const output = await prepareCardsFile(file, flags);
  const night = await nightToPrint(wish, chosen !== undefined);
  const { view } = night.snapshot();
  if (!view.host) throw errorOf('not-your-move', phrase('night.host-only'));
  const { books = 0 } = view;
  const { cards } = view.host;
  const format = flags.forGame === undefined ? undefined : formatOfGame(view, flags.forGame);
  const wantsBooks = books > 0 && !format;
  if (!chosen && !wantsBooks && cards === 0) refuseCount();
  const serials: Serials = chosen ?? [wantsBooks ? [1, books] : [books + 1, books + cards]];
  // With no single cards in the way, a range that runs past the last book asks for more books.
  const [first, last] = [serials[0]![0], serials.at(-1)![1]];
  const kind = wantsBooks && (cards > 0 ? last : first) <= books ? 'books' : 'cards';
  const {
    perPage,
    paper,
    largePrint,
    callerSheet,
    url = usualUrl(night.room?.client.link),
  } = flags;
  const look = { perPage, paper, largePrint, callerSheet, url };
  const fields = { serials: formatSerials(serials), format, ...look };
  const job = unwrap(parseNightJob(view, kind, fields));

  await beforePrinting(view, job, night.play);
  await writeJob(job, output);
  await afterPrinting(night.snapshot().view, job, night.play);
  if (isBooks(job)) tell(explainPiles(job));
  if (job.url === undefined) tell(t('terminal.print.no-code', { flag: '--url' }));
  const rest = chosen || format ? [] : commandsForRest(night, job);
  if (rest.length > 0) tell([t('terminal.print.rest'), ...rest].join('\n'));
  tell(night.farewell(view.closed));
}

async function nightToPrint(wish: NightWish, hasSerials: boolean): Promise<Hosted> {
  const { hosted, notices } = await findHosted(wish);
  // A night is not started only to be told that it has nothing to print.
  if (!hosted && !(wish.config && (hasSerials || wish.config.books || wish.config.cards)))
    refuseCount();
  const night = hosted ?? (await startHosted(wish));
  for (const notice of [...notices, ...night.snapshot().notices, ...(night.room?.notices ?? [])])
    tell(say(notice));
  return night;
}

/** The commands for the night's single cards that this job leaves out, one for each format. */
function commandsForRest(night: Hosted, job: Job): string[] {
  const { view } = night.snapshot();
  const where: Record<string, string> = night.room
    ? { server: night.room.client.link }
    : { resume: night.session!.snapshot().record.id };
  const [{ books = 0, series }, { cards }] = [view, view.host!];
  const serials = `${books + 1}-${books + cards}`;
  return formatsToPrint(view)
    .filter(({ format }) => cards > 0 && (isBooks(job) || format !== job.format))
    .map(({ format, deck }) => {
      const output = { ...(job.url && { url: job.url }), pdf: `${format}.pdf` };
      if (!deck) {
        const options = { format, seed: series, serials, ...output };
        return formatCommand({ path: ['bingo', 'tickets'], options });
      }
      // The night holds the deck, whose file may be gone or edited.
      const game = `${view.game + formatsToCome(view).indexOf(format)}`;
      const options = { ...where, 'for-game': game, ...output };
      return formatCommand({ path: ['bingo', 'night'], options });
    });
}

/** That of each game, from the present one on. */
function formatsToCome(view: NightView): FormatId[] {
  const { unplayed, firstUnplayed } = view.host!;
  return [...(view.game < firstUnplayed ? [view] : []), ...unplayed].map(({ format }) => format);
}

function formatOfGame(view: NightView, typed: string): FormatId {
  const what = phrase('terminal.print.the-game');
  const game = unwrap(parseWholeNumber(typed, what, view.game, view.games));
  return formatsToCome(view)[game - view.game]!;
}

function refuseCount(): never {
  throw errorOf(
    'which-cards',
    phrase('terminal.print.how-many', { books: '--books', cards: '--cards' }),
  );
}
