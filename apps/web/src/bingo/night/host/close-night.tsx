import { warnOfClosing } from '@parlour/engine/internal/night';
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
        Close the night
      </Button>
      {isAsking && (
        <Confirm
          night={night}
          move="close"
          action="Close the night"
          onClose={() => setAsking(false)}
        >
          {warnOfClosing(night.view)}
        </Confirm>
      )}
    </>
  );
}
