import { countInPlay, nightMove } from '@parlour/engine/internal/night';
import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Games } from '../plan/games.tsx';
import { MoveForm } from './move-form.tsx';
import type { Hosting } from './use-hosting.ts';

export function Programme({ night, onDone }: { night: Hosting; onDone: () => void }): ReactNode {
  const { view, host } = night;
  const [games, setGames] = useState(host.unplayed);
  const isReady = view.status === 'ready';
  return (
    <MoveForm
      play={() => night.desk.play(nightMove('plan', JSON.stringify(games)))}
      onDone={onDone}
    >
      <p>
        {isReady
          ? `Changing the format or patterns of game ${view.game} changes its commitment.`
          : `Game ${view.game} has begun, so only the games after it can change.`}
      </p>
      <Games
        games={games}
        onChange={setGames}
        first={host.firstUnplayed}
        fewest={isReady ? 1 : 0}
        cards={countInPlay(view)}
        format={view.format}
      />
      <ButtonRow>
        <Button type="submit" tone="primary">
          Save the programme
        </Button>
        <Button onClick={onDone}>Cancel</Button>
      </ButtonRow>
    </MoveForm>
  );
}
