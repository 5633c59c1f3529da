import type { NightClient } from '@parlour/client/internal/night';
import { unwrap, type GameRecord } from '@parlour/engine';
import {
  fileStemOf,
  takingsAsCsv,
  winnersAsCsv,
  type NightView,
} from '@parlour/engine/internal/night';
import { errorOf, playedAt } from '@parlour/engine/internal/shared';
import { phrase, say, t, type Phrase } from '@parlour/messages';
import type { OutputFile } from '../../cli/output-file.ts';

export interface NightOutput {
  /** Tells it from the others in drafts, whatever the language. */
  readonly id: string;
  readonly title: Phrase;
  readonly nameFor: (view: NightView) => string;
  /** Writes the night as it is now and says so, or throws a `ProblemError`. */
  readonly write: (night: NightClient, file: OutputFile) => Promise<string>;
}

/** The whole record, which `bingo audit` checks and either front end opens. */
export const NIGHT_FILE: NightOutput = {
  id: 'night',
  title: phrase('terminal.desk.file.night'),
  nameFor: (view) => `${fileStemOf(view, say)}.json`,
  write: async (night, file) =>
    saveNightFile(unwrap(await night.file()), night.snapshot().over, file),
};

export const WINNERS_FILE: NightOutput = {
  id: 'winners',
  title: phrase('terminal.desk.file.winners'),
  nameFor: (view) => `${t('terminal.desk.file.winners-name', { stem: fileStemOf(view, say) })}.csv`,
  async write(night, file) {
    file.save(winnersAsCsv(unwrap(await night.refresh()), say));
    return t('terminal.desk.file.winners-saved', { file: file.name });
  },
};

/** For the treasurer: one page if the file's name ends in `.pdf`, and otherwise every entry as CSV. */
export const TAKINGS_FILE: NightOutput = {
  id: 'takings',
  title: phrase('terminal.till.file'),
  nameFor: (view) => `${t('terminal.till.file-name', { stem: fileStemOf(view, say) })}.pdf`,
  async write(night, file) {
    const view = unwrap(await night.refresh());
    if (!view.host || !view.till) throw errorOf('not-your-move', phrase('night.host-only'));
    file.save(/\.pdf$/i.test(file.name) ? await pageOf(night) : takingsAsCsv(view, say));
    return t('terminal.till.file-saved', { file: file.name });
  },
};

export const TAKINGS_CSV: NightOutput = {
  ...TAKINGS_FILE,
  id: 'takings-csv',
  nameFor: (view) => TAKINGS_FILE.nameFor(view).replace(/pdf$/, 'csv'),
};

/** The PDF library is loaded only now. A room has no record here, and is being played today. */
async function pageOf(night: NightClient): Promise<Uint8Array> {
  const [{ takingsAsPdf }, { readFonts }] = await Promise.all([
    import('@parlour/print/takings'),
    import('../print/fonts.ts'),
  ]);
  const { view, record }: { view: NightView; record?: GameRecord } = night.snapshot();
  const now = new Date();
  return takingsAsPdf(view, readFonts(), {
    now,
    playedAt: record ? new Date(playedAt(record)) : now,
  });
}

export function saveNightFile(text: string, isClosed: boolean, file: OutputFile): string {
  file.save(text, { isPrivate: !isClosed });
  const saved = t('terminal.desk.file.night-saved', { file: file.name });
  return isClosed ? saved : `${saved} ${t('terminal.desk.file.keep-private')}`;
}
