import type { Result } from '@parlour/engine';
import { say, t } from '@parlour/messages';
import { useEffect, useState, type ReactElement } from 'react';
import { Frame } from '../../../screen/Frame.tsx';
import { useNavigation } from '../../../screen/navigation.ts';
import { Centred } from '../../../screen/space.tsx';
import { Prose } from '../../../screen/text.tsx';
import { COLOUR } from '../../../screen/theme.ts';

interface Props {
  readonly title: string;
  readonly answer: Promise<Result<string>>;
  readonly children: (value: string) => ReactElement;
}

/** The screen that shows a server's answer. Until that comes, or if it is a refusal, it says so. */
export function Awaited({ title, answer, children }: Props): ReactElement {
  const { back } = useNavigation();
  const [given, setGiven] = useState<Result<string>>();
  useEffect(() => void answer.then(setGiven), [answer]);
  if (given?.ok) return children(given.value);
  return (
    <Frame title={title} bindings={[{ keys: ['escape'], does: t('terminal.key.back'), run: back }]}>
      <Centred>
        <Prose color={given ? COLOUR.bad : COLOUR.muted}>
          {given ? say(given.problem) : t('screen.room.waiting')}
        </Prose>
      </Centred>
    </Frame>
  );
}
