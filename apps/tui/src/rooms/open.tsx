import { RoomSeat, type RoomClient } from '@parlour/client/internal/rooms';
import { unwrap } from '@parlour/engine';
import type { MatchView } from '@parlour/engine/internal/bulls-and-cows';
import type { ReactElement } from 'react';
import { Ask } from '../screen/dialogs.tsx';
import { enter, needsName } from '../storage/seats.ts';
import { nameUnsentOnLeaving } from './delivery.ts';
import { screensOf } from './games.ts';

const TITLE = 'Join a room';

export function askLink(): ReactElement {
  return (
    <Ask
      key="link"
      draft="join/link"
      title={TITLE}
      question="What is the room's link?"
      hint="Whoever opened the Bingo night or the duel has it. A code alone will not do: the server's address is needed too."
      submit={async (link, { replace }) => {
        const taken = await enter(link);
        replace(needsName(taken) ? askName(link) : await screenFor(unwrap(taken)));
      }}
    />
  );
}

export function askName(link: string): ReactElement {
  return (
    <Ask
      key="name"
      draft="join/name"
      title={TITLE}
      question="What is your name?"
      hint="The others in the room will see it."
      submit={async (name, { replace }) =>
        replace(await screenFor(unwrap(await enter(link, name))))
      }
    />
  );
}

export async function screenFor(seat: RoomSeat | RoomClient): Promise<ReactElement> {
  if (!(seat instanceof RoomSeat)) {
    const { WatchScreen } = await import('./duel/WatchScreen.tsx');
    return <WatchScreen room={seat as RoomClient<MatchView>} />;
  }
  nameUnsentOnLeaving(seat.room);
  const GameScreen = await screensOf(seat).screen();
  return <GameScreen seat={seat} />;
}
