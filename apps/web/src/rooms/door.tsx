import { parseName, type Result } from '@parlour/engine';
import type { RoomView } from '@parlour/engine/internal/shared';
import { UNREACHABLE, type RoomClient, type RoomSeat } from '@parlour/client/internal/rooms';
import { useSnapshot } from '@parlour/client/react';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Field, Form } from '../ui/form.tsx';
import { Notice } from '../ui/notice.tsx';
import { Panel, Remark } from '../ui/panel.tsx';
import { seats } from './seats.ts';
import { useRequest } from './use-request.ts';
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
}

export function Door({ room, onSeated, ...wording }: DoorProps & Wording): ReactNode {
  const { view } = useSnapshot(room);
  const { tiles = 'JOIN', title = room.title, summary = `Room ${room.pass.code}` } = wording;
  const { action = 'Join', remark = 'No account, and nothing to install.', whenFull } = wording;
  const { ask, isBusy, problem } = useRequest({ once: true });
  // The news that the last seat is taken can arrive before the reply that says it is ours.
  const [isJoining, setJoining] = useState(false);
  const isOpen = room.hasFreeSeat || isJoining;

  async function join(name: string): Promise<Result<unknown>> {
    setJoining(true);
    const seat = await seats.take(room.pass, name);
    if (seat.ok) onSeated(seat.value);
    else if (seat.problem.code !== UNREACHABLE) setJoining(false);
    return seat;
  }

  if (!isOpen && whenFull) return whenFull;
  return (
    <Welcome tiles={tiles} title={title} summary={summary}>
      {isOpen ? (
        <Panel>
          <Form parse={({ name }) => parseName(name)} onSubmit={(name) => ask(() => join(name))}>
            <Field
              name="name"
              label="Your name"
              autoComplete="nickname"
              enterKeyHint="go"
              autoFocus
            />
            <Remark>{remark}</Remark>
            <Button type="submit" tone="primary">
              {isBusy ? 'Joining…' : action}
            </Button>
            {problem && <Notice>{problem}</Notice>}
          </Form>
        </Panel>
      ) : (
        <Panel title="No seat is free">
          <p role="status">{view.message}</p>
        </Panel>
      )}
    </Welcome>
  );
}
