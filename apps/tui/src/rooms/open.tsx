import { RoomSeat, type RoomClient } from '@parlour/client/internal/rooms';
import { unwrap } from '@parlour/engine';
import type { MatchView } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { Ask } from '../screen/dialogs.tsx';
import { enter, hasDesk, needsName } from '../storage/seats.ts';
import { nameUnsentOnLeaving } from './delivery.ts';
import { screensOf } from './games.ts';

export function askLink(): ReactElement {
  return (
    <Ask
      key="link"
      draft="join/link"
      title={t('screen.room.join')}
      question={t('terminal.room.ask-link')}
      hint={t('terminal.room.link-hint')}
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
      title={t('screen.room.join')}
      question={t('terminal.room.ask-name')}
      hint={t('terminal.room.name-hint')}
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
  if (hasDesk(seat)) return (await import('../bingo/night/open.tsx')).openNight({ seat });
  nameUnsentOnLeaving(seat.room);
  const GameScreen = await screensOf(seat).screen();
  return <GameScreen seat={seat} />;
}
