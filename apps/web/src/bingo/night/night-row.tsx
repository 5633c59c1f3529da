import { browserStore } from '@parlour/client';
import { formatRecord, unwrap } from '@parlour/engine';
import {
  deleteNight,
  describeProgress,
  exportNight,
  listNights,
  nameNight,
  nameSeries,
  type StoredNight,
} from '@parlour/engine/internal/night';
import { playedAt } from '@parlour/engine/internal/shared';
import { formatDate, say, t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { downloadNight } from './download-night.ts';
import { goTo } from './go-to.ts';

interface NightRowProps {
  night: StoredNight;
  isLatest: boolean;
  isDeleted: boolean;
  /** Hears that the night is back, or else is given it as it was when deleted. */
  onChange: (gone?: StoredNight) => Promise<void>;
}

/** A deleted night keeps its row, with an undo, until the page is left. */
export function NightRow({ night, isLatest, isDeleted, onChange }: NightRowProps): ReactNode {
  const { record, view } = night;
  const [problem, setProblem] = useState<string>();
  const title = say(nameNight(view));
  const played = formatDate(new Date(playedAt(record)), {
    dateStyle: 'medium',
    timeStyle: 'short',
  });

  async function deleteOrUndo(): Promise<void> {
    try {
      // Before deleting too, so that the undo needs no network.
      const { storeNight } = await import('./store-night.ts');
      if (isDeleted) {
        unwrap(await storeNight(formatRecord(record)));
        await onChange();
      } else {
        // Another window may have deleted it already.
        await onChange({
          ...night,
          record: (await deleteNight(browserStore, record.id)) ?? record,
        });
      }
      setProblem(undefined);
    } catch (error) {
      setProblem(t('web.night.row.failed', { error: error as Error }));
    }
  }

  /** A tab that slept has not heard what another played meanwhile. */
  async function download(): Promise<void> {
    const stored = await listNights(browserStore).catch(() => []);
    const latest = stored.find((other) => other.record.id === record.id) ?? night;
    downloadNight(latest.view, exportNight(latest.record));
  }

  return (
    <li className="wrap">
      <p>
        <strong>{isDeleted ? <s>{title}</s> : title}</strong>{' '}
        <small aria-live="polite">
          {isDeleted
            ? t('web.night.row.deleted')
            : t('web.night.row.about', {
                played,
                progress: describeProgress(view),
                series: nameSeries(view),
              })}
        </small>
      </p>
      <Button tone={isDeleted ? 'plain' : 'quiet'} onClick={() => void deleteOrUndo()}>
        {isDeleted ? t('web.night.row.undo') : t('web.night.row.delete')}
      </Button>
      {!isDeleted && (
        <>
          <Button tone="quiet" icon="download" compact onClick={() => void download()}>
            {t('web.night.row.download')}
          </Button>
          <Button
            tone={!view.closed && isLatest ? 'primary' : 'plain'}
            onClick={() => goTo(`id=${record.id}`)}
          >
            {view.closed ? t('web.night.row.read') : t('web.night.row.resume')}
          </Button>
        </>
      )}
      {problem && <Notice>{problem}</Notice>}
    </li>
  );
}
