import { nightMove, type NightView } from '@parlour/engine/internal/night';
import { counted } from '@parlour/engine/internal/shared';
import {
  fetchRecord,
  isLoopback,
  nightInRoom,
  type Pass,
  type RoomClient,
} from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { unwrap } from '@parlour/engine';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import columns from '../../bingo/night/columns.module.css';
import { HostScreen } from '../../bingo/night/host/screen.tsx';
import type { HostedNight } from '../../bingo/night/windows.ts';
import { useSection } from '../../shell/use-section.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Segments } from '../../ui/segments.tsx';
import { joinAddressOf, JoinLink, LoopbackNotice } from '../join-link.tsx';
import { holdStream } from '../keep-live.ts';
import { QrCode } from '../qr-code.tsx';
import { usePlay } from '../use-play.ts';
import { CARD_COUNTS } from './card-counts.ts';
import { GuestList } from './guest-list.tsx';
import styles from './host.module.css';

export function Host({ room }: { room: RoomClient<NightView> }): ReactNode {
  const { players, locked, closed } = useSnapshot(room).view;
  const hosted = useMemo(() => hostedIn(room), [room]);
  useSection('/bingo');
  const extra = (
    <div id="door" className={columns.columns}>
      <Admission room={room} />
      <GuestList room={room} />
    </div>
  );
  return (
    <>
      {closed ? (
        <OwnCopy room={room} />
      ) : (
        <p className={styles.strip}>
          <span>{describeJoining(room.link, locked)}</span> <code>{room.pass.code}</code>{' '}
          <strong>{counted(players, 'guest')}</strong>
          <a href="#door">Invite or lock</a>
        </p>
      )}
      <HostScreen hosted={hosted} extra={extra} />
    </>
  );
}

function hostedIn(room: RoomClient<NightView>): HostedNight {
  const { code } = room.pass;
  const ownMoves = new EventTarget();
  return {
    ...nightInRoom(room),
    play: (move) => room.play(move).finally(() => ownMoves.dispatchEvent(new Event('move'))),
    id: code,
    projector: `/room/${code}/projector`,
    ownMoves,
    stayLive: holdStream,
  };
}

function describeJoining(link: string, locked: boolean): string {
  if (locked) return 'The room is locked:';
  return isLoopback(link) ? 'Only this computer can join' : `Join at ${joinAddressOf(link)} with`;
}

function Admission({ room }: { room: RoomClient<NightView> }): ReactNode {
  const { locked, host } = useSnapshot(room).view;
  const [play, problem] = usePlay(room);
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
      <div className={styles.counts}>
        <Segments
          label="Cards each"
          options={CARD_COUNTS}
          value={host!.cardsEach}
          onChange={(count) => play(nightMove('cards-each', count))}
        />
      </div>
      {problem && <Notice>{problem}</Notice>}
      <Remark>
        Only this browser can host the room. Any other screen can be its projector, at {room.link}
        /projector.
      </Remark>
    </Panel>
  );
}

/** Stores a closed room's night among this browser's own, and says whether it could. */
function OwnCopy({ room }: { room: RoomClient }): ReactNode {
  const { pass } = room;
  const [outcome, setOutcome] = useState<'saving' | 'saved' | Error>('saving');

  useEffect(() => {
    if (outcome === 'saving') saveCopy(pass).then(() => setOutcome('saved'), setOutcome);
  }, [pass, outcome]);
  // A server that is back is the likeliest cure.
  useEffect(() => {
    if (!(outcome instanceof Error)) return;
    return room.subscribe(() => room.snapshot().connection === 'live' && setOutcome('saving'));
  }, [room, outcome]);

  if (outcome instanceof Error) {
    return (
      <div className={styles.noCopy}>
        <Notice>
          This browser has no copy of the night yet ({outcome.message.replace(/\.$/, '')}).
        </Notice>
        <Button onClick={() => setOutcome('saving')}>Try again</Button>
      </div>
    );
  }
  return (
    <div className={styles.copy}>
      <p role="status">
        {outcome === 'saving' ? 'Saving a copy of this night…' : 'A copy is saved in this browser.'}
      </p>
      <ButtonLink href="/bingo/night" tone="quiet">
        Your nights
      </ButtonLink>
    </div>
  );
}

async function saveCopy(pass: Pass): Promise<void> {
  const file = unwrap(await fetchRecord(pass));
  // It brings all the rules of a night, which a room otherwise leaves to the server.
  const { storeNight } = await import('../../bingo/night/store-night.ts');
  unwrap(await storeNight(file));
}
