import type { NightView } from '@parlour/engine/internal/night';
import type { RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Display } from '../../bingo/night/projector/display.tsx';
import { useProjectorsWindow } from '../../bingo/night/windows.ts';
import { Connection } from '../connection.tsx';
import { joinAddressOf } from '../join-link.tsx';
import { LoadingRoom } from '../late.tsx';
import { NoRoom } from '../no-room.tsx';
import { QrCode } from '../qr-code.tsx';
import { useRoom } from '../use-room.ts';
import { RoomPictures } from './pictures.tsx';
import styles from './projector.module.css';

const NOT_BINGO = { code: 'not-bingo', message: t('web.hall.projector.not-bingo') };

/** A Bingo room for the whole hall. It sends no token, so it knows only what every guest does. */
export function RoomProjector({ code }: { code: string }): ReactNode {
  const [found] = useRoom(code, 'audience');
  if (!found) return <LoadingRoom />;
  if (!found.ok) return <NoRoom problem={found.problem} />;
  const { room } = found.value;
  return room.isGame('bingo') ? <Projector room={room} /> : <NoRoom problem={NOT_BINGO} />;
}

function Projector({ room }: { room: RoomClient<NightView> }): ReactNode {
  const { view } = useSnapshot(room);
  useProjectorsWindow(room.access.code);
  const isCalling = !view.interval && view.status !== 'ready' && view.status !== 'ended';
  const join = (
    <div className={styles.join} data-small={isCalling || undefined}>
      <QrCode link={room.link} />
      <p>{joinAddressOf(room.link)}</p>
      <strong>{room.access.code}</strong>
      {!isCalling && <p>{t('web.hall.projector.guests', { count: view.players })}</p>}
    </div>
  );
  return (
    <RoomPictures room={room}>
      <Display view={view} join={view.locked ? undefined : join} />
      <div className={styles.top}>
        <Connection room={room} />
      </div>
    </RoomPictures>
  );
}
