import { unwrap } from '@parlour/engine';
import type { ReactElement } from 'react';
import { Ask } from '../screen/dialogs.tsx';
import { GuestScreen } from './bingo/GuestScreen.tsx';
import { needsName, takeChair, type AnyChair } from './chair.ts';
import { MatchScreen } from './duel/MatchScreen.tsx';

const TITLE = 'Join a room';

/** Asks for a room's link, and goes on from there. */
export function askLink(): ReactElement {
  return (
    <Ask
      key="link"
      title={TITLE}
      question="What is the room's link?"
      hint="Whoever opened the Bingo night or the duel has it. A code alone will not do: the server's address is needed too."
      submit={async (link, { replace }) => {
        const taken = await takeChair(link);
        replace(needsName(taken) ? askName(link) : screenFor(unwrap(taken)));
      }}
    />
  );
}

/** Asks for a name, and takes a seat under it. */
export function askName(link: string): ReactElement {
  return (
    <Ask
      key="name"
      title={TITLE}
      question="What is your name?"
      hint="The others in the room will see it."
      submit={async (name, { replace }) => replace(screenFor(unwrap(await takeChair(link, name))))}
    />
  );
}

/** The screen of whichever game a room holds. */
export function screenFor(chair: AnyChair): ReactElement {
  return chair.game === 'bingo' ? <GuestScreen chair={chair} /> : <MatchScreen chair={chair} />;
}
