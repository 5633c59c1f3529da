import { say, t } from '@parlour/messages';
import { textsOfDecks } from '@parlour/print/decks/texts';
import { warnOfDecks } from '@parlour/print/decks/warnings';
import type { Job } from '@parlour/print/job';
import { memo, use, type ReactNode } from 'react';
import { Notice } from '../../../ui/notice.tsx';
import { Remark } from '../../../ui/panel.tsx';
import { measure } from '../lettering.ts';
import { findUndrawable } from './device.ts';
import { loadWordsFont } from './words-font.ts';

/** What to know before a deck's cards are printed. */
export const Warnings = memo(function Warnings({ job }: { job: Job }): ReactNode {
  use(loadWordsFont());
  const { twins, tooSmall } = warnOfDecks(job, measure, true);
  const texts = textsOfDecks(job);
  const sign = findUndrawable(texts.map(([, text]) => text).join(''));
  const [what] = (sign && texts.find(([, text]) => text.includes(sign))) || [];
  return (
    <>
      {tooSmall && <Notice>{say(tooSmall)}</Notice>}
      {what && <Notice>{t('web.cards.no-font', { what })}</Notice>}
      {twins.map((words, index) => (
        <Remark key={index}>{say(words)}</Remark>
      ))}
    </>
  );
});
