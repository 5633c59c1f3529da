import type { Desk } from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import { formatOf, printedSeries } from '@parlour/engine/internal/bingo';
import { nightMove, type NightVerb } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { Ask, type Question } from '../../../screen/dialogs.tsx';
import type { Navigation } from '../../../screen/navigation.ts';
import { draftOf } from '../desk.ts';
import { compareCard } from '../words.ts';

/** Asks for the right series code, showing how the card in the host's hand begins under it. */
export function askSeries(desk: Desk, serial?: number): ReactElement {
  const { view } = desk.snapshot();
  return askMove(desk, 'series', {
    title: t('terminal.desk.series.title'),
    question: t('terminal.desk.series.question'),
    initial: printedSeries(formatOf(view), view.series),
    keepsSpaces: true,
    preview: (code) => compareCard({ ...view, series: code }, serial).map(say),
  });
}

export function askMove(desk: Desk, verb: NightVerb, question: Question): ReactElement {
  const submit = async (answer: string, { back }: Navigation): Promise<void> => {
    unwrap(await desk.play(nightMove(verb, answer)));
    back();
  };
  return <Ask {...question} draft={draftOf(desk.snapshot().view, verb)} submit={submit} />;
}
