import { nightMove, type NightView } from '@parlour/engine/internal/night';
import { isLoopback, type RoomClient } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { t } from '@parlour/messages';
import { Suspense, useMemo, useState, type ReactNode } from 'react';
import columns from '../../bingo/night/columns.module.css';
import { HostScreen } from '../../bingo/night/host/screen.tsx';
import { useSection } from '../../shell/use-section.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Segments } from '../../ui/segments.tsx';
import { fromServer } from '../entrances.tsx';
import { joinAddressOf, JoinLink, LoopbackNotice } from '../join-link.tsx';
import { LazyFold } from '../lazy-fold.tsx';
import { QrCode } from '../qr-code.tsx';
import { usePlay } from '../use-play.ts';
import { CARD_COUNTS } from './card-counts.ts';
import styles from './host.module.css';
import { hostedIn } from './hosted.ts';
import { useRecoveryNote } from './moving/use-recovery-note.ts';

const GuestList = fromServer(async () => (await import('./guest-list.tsx')).GuestList);
const OwnCopy = fromServer(async () => (await import('./own-copy.tsx')).OwnCopy);
const Helpers = fromServer(async () => (await import('./helpers/list.tsx')).Helpers);
const HandOver = fromServer(async () => (await import('./moving/hand-over.tsx')).HandOver);
const RecoveryCode = fromServer(
  async () => (await import('./moving/recovery-code.tsx')).RecoveryCode,
);

const SendingPictures = fromServer(
  async () => (await import('./sending-pictures.tsx')).SendingPictures,
);

export function Host({ room }: { room: RoomClient<NightView> }): ReactNode {
  const { players, locked, closed, host } = useSnapshot(room).view;
  const { hasCode, isDue } = useRecoveryNote(room);
  const [isNoting, setNoting] = useState(false);
  const helpers = host!.helpers.filter(({ dismissed }) => !dismissed).length;
  const hosted = useMemo(() => hostedIn(room), [room]);
  useSection('/bingo/night');
  const extra = (
    <div id="door" className={columns.columns}>
      <Admission room={room} />
      <div className="stack">
        <Suspense>{host!.guests.length > 0 && <GuestList room={room} />}</Suspense>
        <LazyFold title={t('web.helpers.title')} value={t('web.helpers.count', { count: helpers })}>
          <Helpers room={room} />
        </LazyFold>
        <LazyFold
          title={t('web.moving.title')}
          value={hasCode ? t('web.moving.code.given') : t('web.moving.code.none')}
        >
          <HandOver room={room} onNote={() => setNoting(true)} />
        </LazyFold>
      </div>
    </div>
  );
  return (
    <>
      {closed ? (
        <Suspense>
          <OwnCopy room={room} />
        </Suspense>
      ) : (
        <p className={styles.strip}>
          <span>{describeJoining(room.link, locked)}</span> <code>{room.access.code}</code>{' '}
          <strong>{t('web.hall.guests.count', { count: players })}</strong>
          <a href="#door">{t('web.hall.host.to-door')}</a>
          {isDue && (
            <button type="button" aria-haspopup="dialog" onClick={() => setNoting(true)}>
              {t('web.moving.code.nudge')}
            </button>
          )}
        </p>
      )}
      <Suspense>{!closed && room.pictures.length > 0 && <SendingPictures room={room} />}</Suspense>
      <Suspense>
        {isNoting && <RecoveryCode room={room} onClose={() => setNoting(false)} />}
      </Suspense>
      <HostScreen
        hosted={hosted}
        extra={extra}
        invitation={!locked && <Invitation room={room} />}
      />
    </>
  );
}

function describeJoining(link: string, locked: boolean): string {
  if (locked) return t('web.hall.host.locked');
  return isLoopback(link)
    ? t('web.hall.host.only-here')
    : t('web.hall.host.join-at', { address: joinAddressOf(link) });
}

function Invitation({ room: { link, access } }: { room: RoomClient<NightView> }): ReactNode {
  return (
    <div className="stack tight">
      <h3>{t('web.hall.host.invite')}</h3>
      <div className={styles.invitation}>
        <QrCode link={link} />
        <div>
          <Remark>{describeJoining(link, false)}</Remark>
          <code>{access.code}</code>
        </div>
      </div>
    </div>
  );
}

function Admission({ room }: { room: RoomClient<NightView> }): ReactNode {
  const { locked, host } = useSnapshot(room).view;
  const [play, problem] = usePlay(room);
  return (
    <Panel title={t('web.hall.host.joining')}>
      <div className={styles.door}>
        <QrCode link={room.link} />
        <div>
          <code>{room.access.code}</code>
          <Remark>
            {locked ? t('web.hall.host.nobody-can-join') : t('web.hall.host.anyone-can-join')}
          </Remark>
          <Button onClick={() => void play(locked ? 'unlock' : 'lock')}>
            {locked ? t('web.hall.host.unlock') : t('web.hall.host.lock')}
          </Button>
        </div>
      </div>
      <JoinLink link={room.link} />
      <LoopbackNotice link={room.link} />
      <h3>{t('web.hall.host.cards-from-now')}</h3>
      <div className={styles.counts}>
        <Segments
          label={t('web.hall.host.cards-each')}
          options={CARD_COUNTS}
          value={host!.cardsEach}
          onChange={(count) => void play(nightMove('cards-each', count))}
        />
      </div>
      {problem && <Notice>{problem}</Notice>}
      <Remark>{t('web.hall.host.projector', { link: `${room.link}/projector` })}</Remark>
    </Panel>
  );
}
