import type { RoomSeat } from '@parlour/client/internal/rooms';
import { unwrap } from '@parlour/engine';
import type { ReactElement } from 'react';
import { Ask } from '../screen/dialogs.tsx';
import { needsName, takeSeat } from '../storage/seats.ts';
import { screensOf } from './games.ts';

const TITLE = 'Join a room';

export function askLink(): ReactElement {
  return (
    <Ask
      key="link"
      title={TITLE}
      question="What is the room's link?"
      hint="Whoever opened the Bingo night or the duel has it. A code alone will not do: the server's address is needed too."
      submit={async (link, { replace }) => {
        const taken = await takeSeat(link);
        replace(needsName(taken) ? askName(link) : await screenFor(unwrap(taken)));
      }}
    />
  );
}

export function askName(link: string): ReactElement {
  return (
    <Ask
      key="name"
      title={TITLE}
      question="What is your name?"
      hint="The others in the room will see it."
      submit={async (name, { replace }) =>
        replace(await screenFor(unwrap(await takeSeat(link, name))))
      }
    />
  );
}

export async function screenFor(seat: RoomSeat): Promise<ReactElement> {
  const GameScreen = await screensOf(seat).screen();
  return <GameScreen seat={seat} />;
}
