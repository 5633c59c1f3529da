import { ASSISTED_NOTE, type Stats } from '@parlour/engine/internal/bulls-and-cows';
import { counted } from '@parlour/engine/internal/shared';
import type { ReactNode } from 'react';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Scores } from '../../ui/scores.tsx';
import { Duels, Recent } from './lists.tsx';
import { Variants } from './variants.tsx';

export function Overview({ stats }: { stats: Stats }): ReactNode {
  const { played, won, assisted, streak, dailyStreak, variants, recent, duels } = stats;
  return (
    <>
      <Panel>
        <Scores
          scores={{
            Played: played,
            Won: won,
            'Wins in a row': streak.current,
            'Most in a row': streak.longest,
            'Daily streak': dailyStreak.current,
            'Longest daily': dailyStreak.longest,
          }}
        />
        {assisted > 0 && (
          <Remark>
            {counted(assisted, 'round was', 'rounds were')} assisted. {ASSISTED_NOTE}
          </Remark>
        )}
      </Panel>
      {variants.length > 0 && <Variants variants={variants} />}
      {recent.length > 0 && <Recent rounds={recent} />}
      {duels.length > 0 && <Duels duels={duels} />}
    </>
  );
}
