'use client';

import { ok, type Result } from '@parlour/engine';
import { describeUnreadable, localDay, type Stats } from '@parlour/engine/internal/bulls-and-cows';
import { lazy, useCallback, useEffect, useState, type ReactNode } from 'react';
import { Heading, WideLayout } from '../../play/layout.tsx';
import { ButtonLink, ButtonRow } from '../../ui/button.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel } from '../../ui/panel.tsx';
import { Tiles } from '../../ui/tiles.tsx';
import { archive, explainFailure } from './archive.ts';
import styles from './stats.module.css';
import { Transfer } from './transfer.tsx';

const Overview = lazy(async () => ({ default: (await import('./overview.tsx')).Overview }));

export function StatsScreen(): ReactNode {
  const [read, setRead] = useState<Result<Stats>>();
  const refresh = useCallback(() => {
    void archive.read(localDay(new Date())).then(ok, explainFailure).then(setRead);
  }, []);
  const [recalled, setRecalled] = useState<Stats>();
  useEffect(() => {
    // In this order, because the worker hears nothing while it replays.
    void archive
      .recall()
      .then(setRecalled, () => undefined)
      .then(refresh);
  }, [refresh]);
  if (!read && !recalled) return <Loading />;

  const stats = read?.ok ? read.value : recalled;
  const summary = read ? 'From the games in this browser.' : 'Counting your latest games…';
  const hasGames = stats !== undefined && stats.played + stats.duels.length > 0;
  return (
    <WideLayout heading={<Heading title="Statistics" summary={summary} />}>
      {read && !read.ok && <Notice>{read.problem.message}</Notice>}
      {stats && stats.unreadable > 0 && <Notice>{describeUnreadable(stats.unreadable)} </Notice>}
      {stats && (hasGames ? <Overview stats={stats} /> : <Empty />)}
      {stats && <Transfer canExport={hasGames} onImported={refresh} />}
    </WideLayout>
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
