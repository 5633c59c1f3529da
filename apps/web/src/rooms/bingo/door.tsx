import { nameNight, type NightView } from '@parlour/engine/internal/night';
import { useSnapshot } from '@parlour/client/react';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../ui/button.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Door, type DoorProps } from '../door.tsx';
import { RecoveryButton } from '../passes/recovery-button.tsx';
import { Welcome } from '../welcome.tsx';

export function BingoDoor({ room, onSeated }: DoorProps<NightView>): ReactNode {
  const { view } = useSnapshot(room);
  const { players, closed } = view;
  const summary = t('web.hall.door.room', { code: room.access.code, guests: closed ? 0 : players });
  const welcome = { tiles: 'BINGO', title: say(nameNight(view)), summary };
  const recovery = <RecoveryButton code={room.access.code} onSeated={onSeated} />;
  const whenFull = (
    <Welcome {...welcome}>
      {closed ? (
        <Panel title={t('web.hall.door.closed')}>
          <p>{t('night.status.over')}</p>
          <ButtonLink href="/bingo">{t('web.hall.play-alone')}</ButtonLink>
        </Panel>
      ) : (
        <Panel title={t('web.hall.door.locked')}>
          <p>{t('web.hall.door.locked-advice')}</p>
        </Panel>
      )}
      {recovery}
    </Welcome>
  );
  return (
    <Door
      {...welcome}
      room={room}
      onSeated={onSeated}
      action={t('web.hall.door.join')}
      remark={t('web.hall.door.name-remark')}
      whenFull={whenFull}
      otherWay={recovery}
    />
  );
}
