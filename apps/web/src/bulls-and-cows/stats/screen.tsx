import { fail, ok, type Result } from '@parlour/engine';
import type { Stats } from '@parlour/engine/internal/bulls-and-cows';
import { reasonOf, type Failure } from '@parlour/engine/internal/shared';
import { list, phrase, say, t } from '@parlour/messages';
import dynamic from 'next/dynamic';
import { useCallback, useEffect, useState, type ReactNode } from 'react';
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
import type { Archive } from './worker.ts';

// Not React's `lazy`, after which React holds a screen back for 300 ms, however soon it is ready.
const Overview = dynamic(async () => (await import('./overview.tsx')).Overview, {
  loading: () => <Loading />,
});

const archive = remote<Archive>(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

export function StatsScreen(): ReactNode {
  const [read, setRead] = useState<Result<Stats>>();
  const refresh = useCallback(
    () => archive.read(new Date()).then(ok, explainFailure).then(setRead),
    [],
  );
  const [recalled, setRecalled] = useState<Stats>();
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
  const summary = read ? t('web.stats.summary') : t('web.stats.counting');
  const hasGames = stats !== undefined && stats.played + stats.duels.length > 0;
  return (
    <WideLayout title={t('screen.stats.title')} summary={summary}>
      {read && !read.ok && <Notice>{say(read.problem)}</Notice>}
      {!!stats?.unreadable && <Notice>{t('stats.left-out', { games: stats.unreadable })}</Notice>}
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
        <h2>{t('web.stats.no-games')}</h2>
        <p>{t('web.stats.invitation')}</p>
        <ButtonLink href="/bulls" tone="primary">
          {t('web.stats.play')}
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
    const { games, text, day, warning } = await archive.export(new Date());
    const name = `${t('web.stats.file-name', { day })}.json`;
    download(new File([text], name, { type: 'application/json' }));
    return ok(say(list([t('web.stats.exported', { games }), warning], ' ')));
  }

  async function importFrom(file: File): Promise<Result<string>> {
    const imported = await archive.import(file);
    if (!imported.ok) return imported;
    onImported();
    return ok(say(imported.value.report));
  }

  return (
    <Panel title={canExport ? t('web.stats.take-games') : t('web.stats.played-elsewhere')}>
      <Remark>{t('web.stats.transfer-remark')}</Remark>
      <ButtonRow>
        {canExport && (
          <Button icon="download" onClick={() => run(t('web.stats.exporting'), exportAll())}>
            {t('web.stats.export')}
          </Button>
        )}
        <FileButton
          icon="share"
          accept=".json,application/json"
          onFile={(file) => run(t('web.stats.importing'), importFrom(file))}
        >
          {t('web.stats.import')}
        </FileButton>
        <p role="status" style={{ alignSelf: 'center' }}>
          {outcome?.ok && outcome.value}
        </p>
      </ButtonRow>
      {outcome && !outcome.ok && <Notice>{say(outcome.problem)}</Notice>}
    </Panel>
  );
}

function explainFailure(error: unknown): Failure {
  return fail('no-storage', phrase('web.stats.unreachable', { cause: reasonOf(error) }));
}
