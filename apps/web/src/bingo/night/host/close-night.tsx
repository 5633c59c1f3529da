import { counted } from '@parlour/engine/words';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Confirm } from './confirm.tsx';
import type { Hosting } from './use-hosting.ts';

/** The button that closes the night, after asking. */
export function CloseNight({
  night,
  tone,
}: {
  night: Hosting;
  tone: 'primary' | 'plain';
}): ReactNode {
  const { status, game, games } = night.view;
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
          {status !== 'ended' && `Game ${game} will end as it stands. `}
          {games > game && `${counted(games - game, 'planned game')} will not be played. `}A closed
          night can be read and downloaded, but not played on.
        </Confirm>
      )}
    </>
  );
}
