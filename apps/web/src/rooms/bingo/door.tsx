import type { NightView } from '@parlour/engine/internal/night';
import { counted } from '@parlour/engine/internal/shared';
import { useSnapshot } from '@parlour/client/react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Door, type DoorProps } from '../door.tsx';
import { Welcome } from '../welcome.tsx';

export function BingoDoor({ room, onSeated }: DoorProps<NightView>): ReactNode {
  const { title, players, closed, message } = useSnapshot(room).view;
  const company = players > 0 && !closed ? ` · ${counted(players, 'guest')} so far` : '';
  const welcome = { tiles: 'BINGO', title, summary: `Room ${room.pass.code}${company}` };
  const whenFull = (
    <Welcome {...welcome}>
      {closed ? (
        <Panel title="This room is closed">
          <p>{message}</p>
          <ButtonLink href="/bingo">Play on your own</ButtonLink>
        </Panel>
      ) : (
        <Panel title="This room is locked">
          <p>Ask the host to unlock it. This page will then let you in.</p>
        </Panel>
      )}
    </Welcome>
  );
  return (
    <Door
      {...welcome}
      room={room}
      onSeated={onSeated}
      action="Get my cards"
      remark="Everyone sees it when you win."
      whenFull={whenFull}
    />
  );
}
