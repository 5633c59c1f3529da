import { warnOfClosing } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Confirm } from './confirm.tsx';
import type { Hosting } from './use-hosting.ts';

interface CloseNightProps {
  night: Hosting;
  tone: 'primary' | 'plain';
}

export function CloseNight({ night, tone }: CloseNightProps): ReactNode {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button tone={tone} aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t('web.night.close.action')}
      </Button>
      {isAsking && (
        <Confirm
          night={night}
          move="close"
          question={t('web.night.close.question')}
          action={t('web.night.close.action')}
          onClose={() => setAsking(false)}
        >
          {say(warnOfClosing(night.view))} {night.view.currency && t('web.takings.closing')}
        </Confirm>
      )}
    </>
  );
}
