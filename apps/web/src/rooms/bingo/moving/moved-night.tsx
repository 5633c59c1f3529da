import type { MovedNight } from '@parlour/client/internal/rooms';
import { ok, type Result } from '@parlour/engine';
import { describeProgress, nameNight } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button, ButtonLink } from '../../../ui/button.tsx';
import { DeadEnd } from '../../../ui/dead-end.tsx';
import { DialogButton } from '../../../ui/dialog.tsx';
import { Form } from '../../../ui/form.tsx';

/** What is at a night's own address once it has gone on in a room. */
export function Moved({ night: { record, view, room } }: { night: MovedNight }): ReactNode {
  return (
    <DeadEnd
      tiles=">>>"
      title={say(nameNight(view))}
      advice={t('web.moving.moved.advice', { code: room.code })}
    >
      <ButtonLink href={`/room/${room.code}`} tone="primary">
        {t('web.pass.to-room')}
      </ButtonLink>
      <DialogButton
        label={t('web.moving.moved.lost')}
        title={t('web.moving.moved.take-back')}
        compact={false}
      >
        <Form parse={() => ok(record.id)} onSubmit={reopen}>
          <p>{t('web.moving.moved.warning', { progress: describeProgress(view) })}</p>
          <Button type="submit" tone="primary">
            {t('web.moving.moved.take-back')}
          </Button>
        </Form>
      </DialogButton>
    </DeadEnd>
  );
}

async function reopen(id: string): Promise<Result<unknown>> {
  const taken = await (await import('./moved-store.ts')).takeBack(id);
  if (taken.ok) location.replace(`?id=${taken.value}`);
  return taken;
}
