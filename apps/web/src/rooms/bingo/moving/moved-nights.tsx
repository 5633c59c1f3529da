import type { MovedNight } from '@parlour/client/internal/rooms';
import { nameNight } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { goTo } from '../../../bingo/night/go-to.ts';
import { Button } from '../../../ui/button.tsx';
import { Fold } from '../../../ui/panel.tsx';

/** For the lobby, where a host looks when a room's server is lost. */
export function MovedNights({ nights }: { nights: readonly MovedNight[] }): ReactNode {
  return (
    <Fold title={t('web.moving.moved.list')} value={String(nights.length)}>
      <ul className="ruled">
        {nights.map(({ record, view, room }) => (
          <li key={record.id}>
            <p>
              <strong>{say(nameNight(view))}</strong>{' '}
              <small>{t('web.room.named', { code: room.code })}</small>
            </p>
            <Button onClick={() => goTo(`id=${record.id}`)}>
              {t('web.moving.moved.open')}
              <span className="spoken"> {room.code}</span>
            </Button>
          </li>
        ))}
      </ul>
    </Fold>
  );
}
