import { browserStore } from '@parlour/client';
import { fail, ok, type Result, type Session } from '@parlour/engine';
import type { NightConfig, NightView } from '@parlour/engine/internal/night';
import { moveNightToRoom, postMove, UNREACHABLE } from '@parlour/client/internal/rooms';
import { t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { leadToRoom } from '../../../bingo/night/windows.ts';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Choice, Form } from '../../../ui/form.tsx';
import { Band } from '../../band.tsx';
import { Late, WAITING } from '../../late.tsx';
import { NO_SERVER } from '../../no-server.ts';

/** Opens a room in mid-evening. Every window of the night then goes there. */
export function MoveToRoom({ night }: { night: Session<NightConfig, NightView> }): ReactNode {
  const { record, view } = night.snapshot();
  const [isBusy, setBusy] = useState(false);

  async function open(takesGuests: boolean): Promise<Result<unknown>> {
    setBusy(true);
    const room = await moveNightToRoom({ origin: location.origin }, browserStore, night);
    if (!room.ok) {
      setBusy(false);
      return room.problem.code === UNREACHABLE ? fail(UNREACHABLE, NO_SERVER) : room;
    }
    // If this fails the room is open all the same, and its page shows how it stands.
    if (!takesGuests && room.value.token) await postMove(room.value, 'lock');
    leadToRoom(record.id, room.value.code);
    return room;
  }

  return (
    <Form parse={({ guests }) => ok(guests !== undefined)} onSubmit={open}>
      {isBusy && (
        <Late>
          <Band text={WAITING} />
        </Late>
      )}
      <p>{t('web.moving.room.why')}</p>
      <Choice
        type="checkbox"
        name="guests"
        // A night that sells paper more often wants helpers than guests.
        defaultChecked={!view.till?.prices}
        label={t('web.moving.room.guests')}
        detail={t('web.moving.room.guests-detail')}
      />
      <ButtonRow>
        <Button type="submit" icon="share">
          {isBusy ? t('web.hall.open.busy') : t('web.room.open')}
        </Button>
      </ButtonRow>
    </Form>
  );
}
