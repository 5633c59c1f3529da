import { parseName, type Result } from '@parlour/engine';
import type { RoomView } from '@parlour/engine/internal/shared';
import type { RoomClient, RoomSeat } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { say, t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Field, Form } from '../ui/form.tsx';
import { Panel, Remark } from '../ui/panel.tsx';
import { Band } from './band.tsx';
import { Late } from './late.tsx';
import { seats } from './seats.ts';
import { untilAnswered } from './until-answered.ts';
import { useIsShown } from './use-is-shown.ts';
import { Welcome } from './welcome.tsx';

export interface DoorProps<View extends RoomView = RoomView> {
  room: RoomClient<View>;
  onSeated: (seat: RoomSeat) => void;
}

interface Wording {
  tiles?: string;
  title?: string;
  summary?: string;
  action?: string;
  remark?: string;
  /** The whole page while there is no seat to take. */
  whenFull?: ReactNode;
  /** Another way in, below the form. */
  otherWay?: ReactNode;
}

export function Door({ room, onSeated, ...wording }: DoorProps & Wording): ReactNode {
  const { view } = useSnapshot(room);
  const {
    tiles = t('web.room.tiles'),
    title = say(room.title),
    summary = t('web.room.named', { code: room.access.code }),
    action = t('web.room.enter'),
    remark = t('web.room.no-account'),
    whenFull,
    otherWay,
  } = wording;
  const isShown = useIsShown();
  // The news that the last seat is taken can arrive before the reply that says it is ours.
  const [isJoining, setJoining] = useState(false);
  const isOpen = room.hasFreeSeat || isJoining;

  /** Every try asks for the same seat, so it goes on for as long as the server is away. */
  async function join(name: string): Promise<Result<unknown>> {
    setJoining(true);
    const seat = await untilAnswered(() => seats.take(room.access, name), isShown);
    if (seat.ok) onSeated(seat.value);
    else setJoining(false);
    return seat;
  }

  if (!isOpen && whenFull) return whenFull;
  return (
    <>
      {isJoining && (
        <Late>
          <Band text={t('web.room.waiting-for-seat')} />
        </Late>
      )}
      <Welcome tiles={tiles} title={title} summary={summary}>
        {isOpen ? (
          <Panel>
            <Form
              draft="room/name"
              moment={view}
              parse={({ name }) => parseName(name)}
              onSubmit={join}
            >
              <Field
                name="name"
                label={t('web.room.your-name')}
                autoComplete="nickname"
                enterKeyHint="go"
                readOnly={isJoining}
                autoFocus
              />
              <Remark>{remark}</Remark>
              <Button type="submit" tone="primary">
                {isJoining ? t('web.room.entering') : action}
              </Button>
            </Form>
          </Panel>
        ) : (
          <Panel title={t('web.room.no-seat')}>
            <p role="status">{view.message}</p>
          </Panel>
        )}
        {otherWay}
      </Welcome>
    </>
  );
}
