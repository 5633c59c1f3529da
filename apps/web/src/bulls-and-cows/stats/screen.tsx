'use client';

import { localDay } from '@parlour/engine/bulls-and-cows/daily/calendar';
import type { Stats } from '@parlour/engine/bulls-and-cows/stats/stats';
import { ok, type Result } from '@parlour/engine/result';
import { counted } from '@parlour/engine/words';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
import { Loading } from '../../play/in-browser.tsx';
import { Heading, WideLayout } from '../../play/layout.tsx';
import { ButtonLink, ButtonRow } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Scores } from '../../ui/scores.tsx';
import { Tiles } from '../../ui/tiles.tsx';
import { archive, explainFailure } from './archive.ts';
import { Duels, Recent } from './lists.tsx';
import styles from './stats.module.css';
import { Transfer } from './transfer.tsx';
import { Variants } from './variants.tsx';

/** The player's statistics, derived afresh from the games stored in this browser. */
export function StatsScreen(): ReactNode {
  const [read, setRead] = useState<Result<Stats>>();
  const refresh = useCallback(() => {
    void archive.read(localDay(new Date())).then(ok, explainFailure).then(setRead);
  }, []);
  useEffect(refresh, [refresh]);
  if (!read) return <Loading />;

  const stats = read.ok ? read.value : undefined;
  const hasGames = stats !== undefined && stats.played + stats.duels.length > 0;
  return (
    <WideLayout heading={<Heading title="Statistics" summary="From the games in this browser." />}>
      {!read.ok && <Notice>{read.problem.message}</Notice>}
      {stats && stats.unreadable > 0 && (
        <Notice>
          {counted(stats.unreadable, 'saved game is', 'saved games are')} damaged or from a newer
          version, and left out.
        </Notice>
      )}
      {stats && (hasGames ? <Overview stats={stats} /> : <Empty />)}
      {stats && <Transfer canExport={hasGames} onImported={refresh} />}
    </WideLayout>
  );
}

function Overview({ stats }: { stats: Stats }): ReactNode {
  const { played, won, assisted, streak, dailyStreak, variants, recent, duels } = stats;
  return (
    <>
      <Panel>
        <Scores
          scores={{
            Played: played,
            Won: won,
            Streak: streak.current,
            'Longest streak': streak.longest,
            'Daily streak': dailyStreak.current,
            'Longest daily': dailyStreak.longest,
          }}
        />
        {assisted > 0 && (
          <Remark>
            {counted(assisted, 'round was', 'rounds were')} assisted, by the coach or as a second
            try. These neither add to the streak of wins nor end it.
          </Remark>
        )}
      </Panel>
      {variants.length > 0 && <Variants variants={variants} />}
      {recent.length > 0 && <Recent rounds={recent} />}
      {duels.length > 0 && <Duels duels={duels} />}
    </>
  );
}

function Empty(): ReactNode {
  return (
    <Panel>
      <div className={styles.empty}>
        <Tiles text="????" look="hidden" turning />
        <h2>No finished games yet</h2>
        <p>
          Crack a secret, and this page shows how you compare with perfect play, your streaks, and
          how your choices improve.
        </p>
        <ButtonRow>
          <ButtonLink href="/bulls" tone="primary">
            Play a round
          </ButtonLink>
          <ButtonLink href="/bulls/daily">Today&apos;s puzzle</ButtonLink>
        </ButtonRow>
      </div>
    </Panel>
  );
}
