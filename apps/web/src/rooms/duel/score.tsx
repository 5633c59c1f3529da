import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Panel } from '../../ui/panel.tsx';
import { Scores } from '../../ui/scores.tsx';

interface ScoreProps {
  names: readonly string[];
  wins: readonly number[];
}

export function Score({ names, wins }: ScoreProps): ReactNode {
  return (
    <Panel title={t('web.duel.duels-won')}>
      <Scores scores={Object.fromEntries(names.map((name, seat) => [name, wins[seat]!]))} />
    </Panel>
  );
}
