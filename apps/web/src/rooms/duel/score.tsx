import type { MatchView } from '@parlour/engine/internal/bulls-and-cows';
import type { ReactNode } from 'react';
import { Panel } from '../../ui/panel.tsx';
import { Scores } from '../../ui/scores.tsx';

export function Score({ view: { sides, wins } }: { view: MatchView }): ReactNode {
  return (
    <Panel title="Duels won">
      <Scores scores={Object.fromEntries(sides.map(({ name }, seat) => [name, wins[seat]!]))} />
    </Panel>
  );
}
