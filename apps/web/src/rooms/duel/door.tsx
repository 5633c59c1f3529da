import { describeRulesIn, DUEL_GOAL, useColours } from '@parlour/client/internal/bulls-and-cows';
import { namePlayer, type MatchView } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import { lazy, type ReactNode } from 'react';
import { Door, type DoorProps } from '../door.tsx';

const Watching = lazy(async () => ({ default: (await import('./watching.tsx')).Watching }));

export function DuelDoor({ room, onSeated }: DoorProps<MatchView>): ReactNode {
  const { view } = room.snapshot();
  const [colours] = useColours(view.rules);
  return (
    <Door
      room={room}
      onSeated={onSeated}
      tiles={t('web.match.tiles')}
      title={t('web.match.challenges-you', { name: namePlayer(view, 0) })}
      summary={t('web.match.door-summary', {
        rules: describeRulesIn(colours, view.rules),
        goal: DUEL_GOAL,
      })}
      action={t('web.match.accept')}
      whenFull={<Watching room={room} />}
    />
  );
}
