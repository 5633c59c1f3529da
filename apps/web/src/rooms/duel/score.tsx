import type { MatchView } from '@parlour/engine/internal/bulls-and-cows';
import type { ReactNode } from 'react';
import { Panel } from '../../ui/panel.tsx';
import { Scores } from '../../ui/scores.tsx';

/** The duels that each side has won. */
export function Score({ view: { sides, wins } }: { view: MatchView }): ReactNode {
  return (
    <Panel title="Duels won">
      <Scores scores={Object.fromEntries(sides.map(({ name }, seat) => [name, wins[seat]!]))} />
    </Panel>
  );
}
