import type { Problem } from '@parlour/engine';
import { UNREACHABLE } from '@parlour/client/internal/rooms';
import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';

export function NoRoom({ problem: { code, message } }: { problem: Problem }): ReactNode {
  const words =
    code === UNREACHABLE
      ? {
          title: 'The room is out of reach',
          advice: 'In a hall, check that you are on its Wi-Fi. This page keeps trying.',
        }
      : {
          title: code === 'no-such-room' ? 'There is no such room' : 'The room cannot be opened',
          advice: 'Check the code with whoever invited you.',
        };
  return (
    <DeadEnd tiles="???" cause={message} {...words}>
      <ButtonLink href="/room" tone="primary">
        Type a code
      </ButtonLink>
    </DeadEnd>
  );
}
