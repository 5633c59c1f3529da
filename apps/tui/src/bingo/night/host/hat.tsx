import { facesLike } from '@parlour/client/internal/bingo';
import { readDrawn, type Desk } from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import { countCalls, type NightView } from '@parlour/engine/internal/night';
import { shorten } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { Ask, type Question } from '../../../screen/dialogs.tsx';
import { drafts } from '../../../storage/drafts.ts';
import { draftOf } from '../desk.ts';

const MOST_SUGGESTED = 4;
const SUGGESTION_COLUMNS = 52;

/** Asks for the slip that came out of a hat. `first` is what has been typed, if that began it. */
export function askSlip(desk: Desk, first?: string): ReactElement {
  const { view } = desk.snapshot();
  const draft = draftOf(view, `slip ${countCalls(view)}`);
  if (first !== undefined) drafts.set(draft, first);
  return (
    <Ask
      title={t('terminal.deck.hat.title')}
      question={t('terminal.deck.hat.question')}
      {...helpWithItem(view)}
      draft={draft}
      submit={async (typed, { back }) => {
        // Nothing at all would have Parlour draw.
        if (typed !== '') unwrap(await desk.enter(completed(view, typed)));
        back();
      }}
    />
  );
}

/** What a question shows while an item is typed in answer. A game of numbers needs none of it. */
export function helpWithItem(view: NightView): Pick<Question, 'hint' | 'preview'> {
  if (!view.deck) return {};
  return {
    hint: t('terminal.deck.hat.hint', { example: '#12' }),
    preview(typed) {
      const like = candidates(view, typed);
      const sign = like.length === 1 ? '▸' : '·';
      return like
        .slice(0, MOST_SUGGESTED)
        .map((face) => shorten(`${sign} ${face}`, SUGGESTION_COLUMNS));
    },
  };
}

/** The only face that a few letters can mean, or else those letters. */
export function completed(view: NightView, typed: string): string {
  const like = candidates(view, typed);
  return like.length === 1 ? like[0]! : typed;
}

function candidates(view: NightView, typed: string): string[] {
  const faces = view.deck?.items.map(({ face }) => face) ?? [];
  const named = readDrawn(view, typed);
  return view.deck && named.ok ? [faces[Number(named.value) - 1]!] : facesLike(faces, typed);
}
