import { warnOfEnding } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Confirm } from './confirm.tsx';
import { useCloseness } from './use-closeness.ts';
import type { Hosting } from './use-hosting.ts';

export function EndGame({ night, onClose }: { night: Hosting; onClose: () => void }): ReactNode {
  const { view } = night;
  const { unclaimed } = useCloseness(view);
  return (
    <Confirm
      night={night}
      move="end"
      question={t('web.night.end.question', { game: view.game })}
      action={t('screen.night.end-game', { game: view.game })}
      onClose={onClose}
    >
      {say(warnOfEnding(view, unclaimed))}
    </Confirm>
  );
}
