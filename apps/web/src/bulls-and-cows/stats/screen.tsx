'use client';

import { fail, ok, type Result } from '@parlour/engine';
import { counted, type Failure } from '@parlour/engine/internal/shared';
import { lazy, useCallback, useEffect, useState, type ReactNode } from 'react';
import { WideLayout } from '../../play/layout.tsx';
import { Button, ButtonLink, ButtonRow } from '../../ui/button.tsx';
import { download } from '../../ui/download.ts';
import { FileButton } from '../../ui/file-button.tsx';
import { remote } from '../../ui/job/remote.ts';
import { Loading } from '../../ui/loading.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { Tiles } from '../../ui/tiles.tsx';
import { Ahead } from './ahead.tsx';
import styles from './stats.module.css';
import type { Archive, Figures } from './worker.ts';

const Overview = lazy(async () => ({ default: (await import('./overview.tsx')).Overview }));

const archive = remote<Archive>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

export function StatsScreen(): ReactNode {
  const [read, setRead] = useState<Result<Figures>>();
  const refresh = useCallback(
    () => archive.read(new Date()).then(ok, explainFailure).then(setRead),
    [],
  );
  const [recalled, setRecalled] = useState<Figures>();
  useEffect(() => {
    let isWanted = true;
    async function follow(): Promise<void> {
      // In this order, because the worker hears nothing while it replays.
      await archive.recall().then(setRecalled, () => undefined);
      while (isWanted) await Promise.all([archive.changed(), refresh()]);
    }
    // `refresh` has told why a worker failed.
    follow().catch(() => undefined);
    return () => {
      isWanted = false;
    };
  }, [refresh]);
  if (!read && !recalled) return <Loading />;

  const stats = read?.ok ? read.value : recalled;
  const summary = read ? 'From the games in this browser.' : 'Counting your latest games…';
  const hasGames = stats !== undefined && stats.played + stats.duels.length > 0;
  return (
    <WideLayout title="Statistics" summary={summary}>
      {read && !read.ok && <Notice>{read.problem.message}</Notice>}
      {stats?.leftOut && <Notice>{stats.leftOut}</Notice>}
      {stats && (hasGames ? <Overview stats={stats} /> : <Empty />)}
      {stats && <Ahead stats={stats} />}
      {stats && <Transfer canExport={hasGames} onImported={() => void refresh()} />}
    </WideLayout>
  );
}

function Empty(): ReactNode {
  return (
    <Panel>
      <div className={styles.empty}>
        <Tiles text="????" look="hidden" turning />
        <h2>No finished games yet</h2>
        <p>Perfect play cracks a secret in about five guesses. How close can you get?</p>
        <ButtonLink href="/bulls" tone="primary">
          Play a round
        </ButtonLink>
      </div>
    </Panel>
  );
}

interface TransferProps {
  canExport: boolean;
  onImported: () => void;
}

function Transfer({ canExport, onImported }: TransferProps): ReactNode {
  const [outcome, setOutcome] = useState<Result<string>>();

  function run(doing: string, task: Promise<Result<string>>): void {
    setOutcome(ok(doing));
    void task.catch(explainFailure).then(setOutcome);
  }

  async function exportAll(): Promise<Result<string>> {
    const { games, text, day, warning = '' } = await archive.export(new Date());
    const name = `parlour-history-${day}.json`;
    download(new File([text], name, { type: 'application/json' }));
    return ok(`Exported ${counted(games, 'game')}. ${warning}`.trim());
  }

  async function importFrom(file: File): Promise<Result<string>> {
    const imported = await archive.import(file);
    if (!imported.ok) return imported;
    onImported();
    return ok(imported.value.message);
  }

  return (
    <Panel title={canExport ? 'Take your games with you' : 'Played somewhere else?'}>
      <Remark>
        One file moves games between browsers and the terminal. Importing adds only what is new.
      </Remark>
      <ButtonRow>
        {canExport && (
          <Button icon="download" onClick={() => run('Exporting…', exportAll())}>
            Export
          </Button>
        )}
        <FileButton
          icon="share"
          accept=".json,application/json"
          onFile={(file) => run('Importing…', importFrom(file))}
        >
          Import
        </FileButton>
        <p role="status" style={{ alignSelf: 'center' }}>
          {outcome?.ok && outcome.value}
        </p>
      </ButtonRow>
      {outcome && !outcome.ok && <Notice>{outcome.problem.message}</Notice>}
    </Panel>
  );
}

function explainFailure(error: unknown): Failure {
  const cause = error instanceof Error ? error.message : String(error);
  return fail('no-storage', `This browser's saved games could not be reached (${cause}).`);
}
