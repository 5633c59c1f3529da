import {
  CORRECTION_ADVICE,
  CORRECTIONS,
  type CorrectionVerb,
  type Desk,
} from '@parlour/client/internal/night';
import { parseWholeNumber, unwrap } from '@parlour/engine';
import { formatOf } from '@parlour/engine/internal/bingo';
import { correctingMove } from '@parlour/engine/internal/night';
import { errorOf } from '@parlour/engine/internal/shared';
import { phrase, say, t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { Ask } from '../../../screen/dialogs.tsx';
import { useNavigation } from '../../../screen/navigation.ts';
import { Choices } from '../Choices.tsx';
import { describeCalled } from '../narrate.ts';

export function askCorrection(desk: Desk): ReactElement {
  const { view, host } = desk.snapshot();
  return (
    <Ask
      title={t('terminal.desk.correct.title')}
      question={t('terminal.desk.correct.question')}
      hint={`${t('terminal.desk.correct.hint')} ${describeCalled(view)}`}
      submit={(text, { replace }) => {
        const at = unwrap(
          parseWholeNumber(text, phrase('terminal.desk.correct.subject'), 1, formatOf(view).balls),
        );
        if (!host.typed.includes(at))
          throw errorOf('not-called', phrase('terminal.desk.correct.not-typed', { ball: at }));
        replace(<ChooseWay desk={desk} at={at} />);
      }}
    />
  );
}

function ChooseWay({ desk, at }: { desk: Desk; at: number }): ReactElement {
  const { open } = useNavigation();
  const title = t('terminal.desk.correct.which', {
    call: desk.snapshot().view.called.indexOf(at) + 1,
    ball: at,
  });
  const choices = (Object.keys(CORRECTIONS) as CorrectionVerb[]).map((verb) => {
    const { label, asks } = CORRECTIONS[verb];
    const ask = asks && (
      <Ask
        title={title}
        question={t('terminal.desk.correct.ask', { wanted: asks })}
        submit={async (ball, { back }) => {
          unwrap(await desk.play(correctingMove(verb, at, ball)));
          back();
        }}
      />
    );
    const run = (): unknown => (ask ? open(ask) : desk.press(correctingMove(verb, at, '')));
    return { label: say(label), hint: say(CORRECTION_ADVICE), run };
  });
  return <Choices title={title} choices={choices} />;
}
