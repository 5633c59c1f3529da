import { DUEL_GOAL } from '@parlour/client/internal/bulls-and-cows';
import { describeRules, type MatchView } from '@parlour/engine/internal/bulls-and-cows';
import { lazy, type ReactNode } from 'react';
import { Door, type DoorProps } from '../door.tsx';

const Watching = lazy(async () => ({ default: (await import('./watching.tsx')).Watching }));

export function DuelDoor({ room, onSeated }: DoorProps<MatchView>): ReactNode {
  const { sides, rules } = room.snapshot().view;
  return (
    <Door
      room={room}
      onSeated={onSeated}
      tiles="DUEL"
      title={`${sides[0]!.name} challenges you`}
      summary={`Each guards a secret of ${describeRules(rules)}. ${DUEL_GOAL}`}
      action="Accept"
      whenFull={<Watching room={room} />}
    />
  );
}
