import type { RoomClient } from '@parlour/client/internal/rooms';
import { rich } from '@parlour/messages/rich';
import { lazy, Suspense, type ReactNode } from 'react';
import { Remark } from '../ui/panel.tsx';
import styles from './invitation.module.css';
import { joinAddressOf, JoinLink, LoopbackNotice } from './join-link.tsx';

const QrCode = lazy(async () => ({ default: (await import('./qr-code.tsx')).QrCode }));

/** The ways into a room, while a seat is free. A `compact` one leaves space for a keypad. */
export function Invitation(props: { room: RoomClient; compact?: boolean }): ReactNode {
  const { link, access, hasFreeSeat } = props.room;
  if (!hasFreeSeat) return null;
  return (
    <div className={styles.invitation}>
      <Suspense>{!props.compact && <QrCode link={link} />}</Suspense>
      <JoinLink link={link} />
      <Remark>
        {rich('web.room.invitation', {
          code: access.code,
          address: joinAddressOf(link),
          b: (text) => <strong>{text}</strong>,
        })}
      </Remark>
      {!props.compact && <LoopbackNotice link={link} />}
    </div>
  );
}
