import {
  CORRECTION_ADVICE,
  CORRECTIONS,
  readDrawn,
  type CorrectionVerb,
  type Desk,
} from '@parlour/client/internal/night';
import { parseWholeNumber, unwrap } from '@parlour/engine';
import { formatOf } from '@parlour/engine/internal/bingo';
import { correctingMove, nameBall } from '@parlour/engine/internal/night';
import { errorOf, shorten } from '@parlour/engine/internal/shared';
import { phrase, say, t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { Ask } from '../../../screen/dialogs.tsx';
import { useNavigation } from '../../../screen/navigation.ts';
import { Choices } from '../Choices.tsx';
import { describeCalled } from '../narrate.ts';
import { completed, helpWithItem } from './hat.tsx';

/** The columns that a face may take of the heading. */
const TITLE_FACE = 30;

export function askCorrection(desk: Desk): ReactElement {
  const { view, host } = desk.snapshot();
  const { deck } = view;
  return (
    <Ask
      title={t('terminal.desk.correct.title')}
      question={deck ? t('terminal.deck.correct.question') : t('terminal.desk.correct.question')}
      {...helpWithItem(view)}
      hint={
        deck
          ? t('terminal.deck.correct.hint')
          : `${t('terminal.desk.correct.hint')} ${describeCalled(view)}`
      }
      submit={(text, { replace }) => {
        const ball = unwrap(readDrawn(view, completed(view, text)));
        const at = unwrap(
          parseWholeNumber(ball, phrase('terminal.desk.correct.subject'), 1, formatOf(view).balls),
        );
        const why = deck
          ? phrase('terminal.deck.correct.not-typed', { face: nameBall(view, at) })
          : phrase('terminal.desk.correct.not-typed', { ball: at });
        if (!host.typed.includes(at)) throw errorOf('not-called', why);
        replace(<ChooseWay desk={desk} at={at} />);
      }}
    />
  );
}

function ChooseWay({ desk, at }: { desk: Desk; at: number }): ReactElement {
  const { open } = useNavigation();
  const { view, host } = desk.snapshot();
  const call = [...view.called, ...(host.hidden ?? [])].indexOf(at) + 1;
  const title = view.deck
    ? t('terminal.deck.correct.which', { call, face: shorten(say(nameBall(view, at)), TITLE_FACE) })
    : t('terminal.desk.correct.which', { call, ball: at });
  const choices = (Object.keys(CORRECTIONS) as CorrectionVerb[]).map((verb) => {
    const { label, asks } = CORRECTIONS[verb];
    const ask = asks && (
      <Ask
        title={title}
        question={
          view.deck
            ? t('terminal.deck.correct.ask')
            : t('terminal.desk.correct.ask', { wanted: asks })
        }
        {...helpWithItem(view)}
        submit={async (ball, { back }) => {
          unwrap(await desk.correct(verb, at, completed(view, ball)));
          back();
        }}
      />
    );
    const run = (): unknown => (ask ? open(ask) : desk.press(correctingMove(verb, at, '')));
    return {
      label: view.deck ? t('terminal.deck.correct.way', { verb }) : say(label),
      hint: say(CORRECTION_ADVICE),
      run,
    };
  });
  return <Choices title={title} choices={choices} />;
}
