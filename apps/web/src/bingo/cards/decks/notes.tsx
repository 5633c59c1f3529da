import { say, t } from '@parlour/messages';
import { textsOfDecks } from '@parlour/print/decks/texts';
import { warnOfDecks } from '@parlour/print/decks/warnings';
import type { Job } from '@parlour/print/job';
import { memo, use, type ReactNode } from 'react';
import { Choice } from '../../../ui/form.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Remark } from '../../../ui/panel.tsx';
import type { ChoicesProps } from '../choices.ts';
import { measure } from '../lettering.ts';
import { findUndrawable } from './device.ts';
import { loadWordsFont } from './words-font.ts';

/** What a form has only for decks: the caller's sheet, and what to know before printing. */
export function DeckNotes({ job, choices, change }: ChoicesProps & { job: Job }): ReactNode {
  return (
    <>
      <Warnings job={job} />
      <Choice
        type="checkbox"
        label={t('screen.print.sheet.name')}
        detail={t('screen.print.sheet.detail')}
        checked={choices.callerSheet}
        onChange={({ target }) => change({ callerSheet: target.checked })}
      />
    </>
  );
}

const Warnings = memo(function Warnings({ job }: { job: Job }): ReactNode {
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
