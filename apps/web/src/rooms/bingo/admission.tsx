import { nightMove, type NightView } from '@parlour/engine/internal/night';
import type { RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Segments } from '../../ui/segments.tsx';
import { JoinLink, LoopbackNotice } from '../join-link.tsx';
import { QrCode } from '../qr-code.tsx';
import { useRequest } from '../use-request.ts';
import { CARD_COUNTS } from './card-counts.ts';
import styles from './host.module.css';

export function Admission({ room }: { room: RoomClient<NightView> }): ReactNode {
  const { locked, host } = useSnapshot(room).view;
  const { ask, problem } = useRequest();
  const play = (move: string): void => ask(() => room.play(move));
  return (
    <Panel title="Joining">
      <div className={styles.door}>
        <QrCode link={room.link} />
        <div>
          <code>{room.pass.code}</code>
          <Remark>{locked ? 'Nobody else can join.' : 'Anyone with the code can join.'}</Remark>
          <Button onClick={() => play(locked ? 'unlock' : 'lock')}>
            {locked ? 'Unlock the room' : 'Lock the room'}
          </Button>
        </div>
      </div>
      <JoinLink link={room.link} />
      <LoopbackNotice link={room.link} />
      <h3>Cards for each guest who joins from now on</h3>
      <Segments
        label="Cards each"
        options={CARD_COUNTS}
        value={host!.cardsEach}
        onChange={(count) => play(nightMove('cards-each', count))}
      />
      {problem && <Notice>{problem}</Notice>}
      <Remark>
        Only this browser can host the room. Any other screen can be its projector, at {room.link}
        /projector.
      </Remark>
    </Panel>
  );
}
