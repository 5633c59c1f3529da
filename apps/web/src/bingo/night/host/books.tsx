import {
  draftOfPrinted,
  missingPages,
  moveBeforeBooks,
  notePrinted,
  warnOfRenumbering,
  type PrintedPages,
} from '@parlour/client/internal/night';
import { useDraft } from '@parlour/client/internal/screens';
import { nameNight, pagesOfBook } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { USUAL_COUNT } from '@parlour/print/job';
import type { ReactNode } from 'react';
import { BooksForm } from '../../cards/books-form.tsx';
import { ChangedBooks } from './changed-books.tsx';
import type { Hosting } from './use-hosting.ts';

export function Books({ night }: { night: Hosting }): ReactNode {
  const { view, desk } = night;
  const [printed, setPrinted] = useDraft<PrintedPages>(draftOfPrinted(view), []);
  const pages = pagesOfBook(view);
  return (
    <>
      {!view.books && <p>{t('screen.print.about-books')}</p>}
      <ChangedBooks view={view} />
      {pages.length === 0 ? (
        <p>{t('screen.print.no-pages')}</p>
      ) : (
        <BooksForm
          series={view.series}
          title={say(nameNight(view))}
          count={view.books ?? USUAL_COUNT}
          pages={pages}
          missing={missingPages(printed, view)}
          warnOf={(books) => warnOfRenumbering(view, books)}
          prepare={({ serials }) => {
            const move = moveBeforeBooks(view, serials);
            return desk.playAll(move ? [move] : []);
          }}
          onPrinted={(job) => setPrinted((before) => notePrinted(before, view, job))}
        />
      )}
    </>
  );
}
