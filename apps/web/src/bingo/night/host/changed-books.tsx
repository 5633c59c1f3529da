import {
  draftOfPrinted,
  warnOfChangedBooks,
  type PrintedPages,
} from '@parlour/client/internal/night';
import { useDraft } from '@parlour/client/internal/screens';
import { pagesOfBook, type NightView } from '@parlour/engine/internal/night';
import { say } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Notice } from '../../../ui/notice.tsx';

/** Says if the books that this device printed no longer match the programme. */
export function ChangedBooks({ view }: { view: NightView }): ReactNode {
  const [printed, setPrinted] = useDraft<PrintedPages>(draftOfPrinted(view), []);
  const warning = warnOfChangedBooks(printed, view);
  return warning && <Notice onDismiss={() => setPrinted(pagesOfBook(view))}>{say(warning)}</Notice>;
}
