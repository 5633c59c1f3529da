import { formatRecord, unwrap, type GameRecord } from '@parlour/engine';
import {
  deleteNight,
  describeProgress,
  exportNight,
  importNight,
  listNights,
  type StoredNight,
} from '@parlour/engine/internal/night';
import { playedAt } from '@parlour/engine/internal/shared';
import { useState, type ReactNode } from 'react';
import { browserStore } from '@parlour/client';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { downloadNight } from './download-night.ts';
import styles from './nights.module.css';

interface NightsProps {
  nights: readonly StoredNight[];
  /** By id, the record that brings back each night that was deleted on this page. */
  deleted: ReadonlyMap<string, GameRecord | undefined>;
  /** Hears of a deletion, or with no record, of its undoing. */
  onDeleted: (id: string, record: GameRecord | undefined) => void;
  onOpen: (id: string) => void;
}

export function Nights({ nights, ...shared }: NightsProps): ReactNode {
  return (
    <ul className={styles.nights}>
      {nights.map((night, index) => (
        <Night key={night.record.id} night={night} isLatest={index === 0} {...shared} />
      ))}
    </ul>
  );
}

interface NightProps extends Omit<NightsProps, 'nights'> {
  night: StoredNight;
  isLatest: boolean;
}

/** A deleted night keeps its row, with an undo, until the page is left. */
function Night({ night, isLatest, deleted, onDeleted, onOpen }: NightProps): ReactNode {
  const { record, view } = night;
  const [problem, setProblem] = useState<string>();
  const kept = deleted.get(record.id);
  const isDeleted = kept !== undefined;
  const played = new Date(playedAt(record)).toLocaleString('en-GB', {
    dateStyle: 'medium',
    timeStyle: 'short',
  });

  async function deleteOrUndo(): Promise<void> {
    try {
      if (isDeleted) unwrap(await importNight(browserStore, formatRecord(kept)));
      // Another window may have deleted it already.
      onDeleted(
        record.id,
        isDeleted ? undefined : ((await deleteNight(browserStore, record.id)) ?? record),
      );
      setProblem(undefined);
    } catch (error) {
      setProblem(`This browser's storage refused that (${(error as Error).message}).`);
    }
  }

  /** Another tab may have played on since this list was read. */
  async function download(): Promise<void> {
    const stored = await listNights(browserStore).catch(() => []);
    const latest = stored.find((other) => other.record.id === record.id) ?? night;
    downloadNight(latest.view, exportNight(latest.record));
  }

  return (
    <li>
      <p>
        <strong>{isDeleted ? <s>{view.title}</s> : view.title}</strong>{' '}
        <small aria-live="polite">
          {isDeleted ? 'Deleted' : `${played} · ${describeProgress(view)} · series ${view.series}`}
        </small>
      </p>
      <Button tone={isDeleted ? 'plain' : 'quiet'} onClick={() => void deleteOrUndo()}>
        {isDeleted ? 'Undo' : 'Delete'}
      </Button>
      {!isDeleted && (
        <>
          <Button tone="quiet" icon="download" compact onClick={() => void download()}>
            Download
          </Button>
          <Button
            tone={!view.closed && isLatest ? 'primary' : 'plain'}
            onClick={() => onOpen(record.id)}
          >
            {view.closed ? 'Read' : 'Resume'}
          </Button>
        </>
      )}
      {problem && <Notice>{problem}</Notice>}
    </li>
  );
}
