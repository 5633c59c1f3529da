import {
  CORRECTION_ADVICE,
  CORRECTIONS,
  type CorrectionVerb,
  type Desk,
} from '@parlour/client/internal/night';
import { parseWholeNumber, ProblemError, unwrap } from '@parlour/engine';
import { FORMATS } from '@parlour/engine/internal/bingo';
import { correctingMove } from '@parlour/engine/internal/night';
import type { ReactElement } from 'react';
import { Ask } from '../../../screen/dialogs.tsx';
import { useNavigation } from '../../../screen/navigation.ts';
import { Choices } from '../Choices.tsx';

const TITLE = 'Correct a call';

export function askCorrection(desk: Desk): ReactElement {
  const { view, host } = desk.snapshot();
  return (
    <Ask
      title={TITLE}
      question="Which ball, as it was entered?"
      hint={`For a missed ball, give the one after it. Called so far: ${view.called.join(' ')}`}
      submit={(text, { replace }) => {
        const at = unwrap(parseWholeNumber(text, 'A ball', 1, FORMATS[view.format].balls));
        if (!host.typed.includes(at))
          throw new ProblemError({
            code: 'not-called',
            message: `Ball ${at} was not entered from the drum.`,
          });
        replace(<ChooseWay desk={desk} at={at} />);
      }}
    />
  );
}

function ChooseWay({ desk, at }: { desk: Desk; at: number }): ReactElement {
  const { open } = useNavigation();
  const title = `Correct call ${desk.snapshot().view.called.indexOf(at) + 1}, ball ${at}`;
  const choices = (Object.keys(CORRECTIONS) as CorrectionVerb[]).map((verb) => {
    const { label, asks } = CORRECTIONS[verb];
    const ask = (
      <Ask
        title={title}
        question={`${asks}?`}
        submit={async (ball, { back }) => {
          unwrap(await desk.play(correctingMove(verb, at, ball)));
          back();
        }}
      />
    );
    const run = (): unknown => (asks ? open(ask) : desk.press(correctingMove(verb, at, '')));
    return { label, hint: CORRECTION_ADVICE, run };
  });
  return <Choices title={title} choices={choices} />;
}
