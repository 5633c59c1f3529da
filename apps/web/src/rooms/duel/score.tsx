import type { MatchView } from '@parlour/engine/bulls-and-cows/duel/match';
import type { Seat } from '@parlour/engine/game';
import type { ReactNode } from 'react';
import { Panel } from '../../ui/panel.tsx';
import { Scores } from '../../ui/scores.tsx';

/** A board has one short line for a name. */
const LONG_NAME = /^(.{11}).{2,}/su;

/** A match with its sides named for one viewer. The boards and the score need two different names. */
export function namedFor(view: MatchView, seat?: Seat): MatchView {
  const names = view.sides.map(({ name }, index) =>
    index === seat ? 'You' : name.replace(LONG_NAME, '$1…'),
  );
  const sides = view.sides.map((side, index) => ({
    ...side,
    name:
      names[0] === names[1] && index !== seat ? `${names[index]} (${index + 1})` : names[index]!,
  }));
  return { ...view, sides };
}

/** The duels that each side has won. */
export function Score({ view: { sides, wins } }: { view: MatchView }): ReactNode {
  return (
    <Panel title="Duels won">
      <Scores scores={Object.fromEntries(sides.map(({ name }, seat) => [name, wins[seat]!]))} />
    </Panel>
  );
}
