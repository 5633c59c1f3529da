import { nightMove } from '@parlour/engine/internal/night';
import type { RoomTable } from '@parlour/client/internal/rooms';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Segments } from '../../ui/segments.tsx';
import { JoinLink, LoopbackNotice } from '../join-link.tsx';
import { QrCode } from '../qr-code.tsx';
import { useRequest } from '../use-request.ts';
import { useTable } from '../use-room.ts';
import { CARD_COUNTS } from './card-counts.ts';
import styles from './host.module.css';

/** How guests get in, how many cards they get, and the lock. */
export function Admission({ table }: { table: RoomTable<'bingo'> }): ReactNode {
  const { locked, host } = useTable(table).view;
  const { ask, problem } = useRequest();
  const play = (move: string): void => ask(() => table.play(move));
  return (
    <Panel title="Joining">
      <div className={styles.door}>
        <QrCode link={table.link} />
        <div>
          <code>{table.pass.code}</code>
          <Remark>{locked ? 'Nobody else can join.' : 'Anyone with the code can join.'}</Remark>
          <Button onClick={() => play(locked ? 'unlock' : 'lock')}>
            {locked ? 'Unlock the room' : 'Lock the room'}
          </Button>
        </div>
      </div>
      <JoinLink link={table.link} />
      <LoopbackNotice link={table.link} />
      <h3>Cards for each guest who joins from now on</h3>
      <Segments
        label="Cards each"
        options={CARD_COUNTS}
        value={host!.cardsEach}
        onChange={(count) => play(nightMove('cards-each', count))}
      />
      {problem && <Notice>{problem}</Notice>}
      <Remark>
        Only this browser can host the room. Any other screen can be its projector, at {table.link}
        /projector.
      </Remark>
    </Panel>
  );
}
