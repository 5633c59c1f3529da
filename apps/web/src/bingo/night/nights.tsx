import { exportNight } from '@parlour/engine/bingo/night/file';
import {
  deleteNight,
  describeProgress,
  importNight,
  type StoredNight,
} from '@parlour/engine/bingo/night/library';
import { unwrap } from '@parlour/engine/result';
import { useState, type ReactNode } from 'react';
import { browserStore } from '../../play/browser-store.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { downloadNight } from './download-night.ts';
import styles from './nights.module.css';

interface NightsProps {
  nights: readonly StoredNight[];
  onOpen: (id: string) => void;
}

/** Stored nights, each to resume or read, to download and to delete. */
export function Nights({ nights, onOpen }: NightsProps): ReactNode {
  return (
    <ul className={styles.nights}>
      {nights.map((night, index) => (
        <Night key={night.record.id} night={night} isLatest={index === 0} onOpen={onOpen} />
      ))}
    </ul>
  );
}

interface NightProps extends Pick<NightsProps, 'onOpen'> {
  night: StoredNight;
  isLatest: boolean;
}

/** A deleted night keeps its row, with an undo, until the page is left. */
function Night({ night: { record, view }, isLatest, onOpen }: NightProps): ReactNode {
  const [deletedFile, setDeletedFile] = useState<string>();
  const [problem, setProblem] = useState<string>();
  const isDeleted = deletedFile !== undefined;
  const started = new Date(record.startedAt).toLocaleString('en-GB', {
    dateStyle: 'medium',
    timeStyle: 'short',
  });

  async function deleteOrUndo(): Promise<void> {
    try {
      if (isDeleted) unwrap(await importNight(browserStore, deletedFile));
      // Another window may have deleted it already.
      setDeletedFile(
        isDeleted
          ? undefined
          : ((await deleteNight(browserStore, record.id)) ?? exportNight(record)),
      );
      setProblem(undefined);
    } catch (error) {
      setProblem(`This browser's storage refused that (${(error as Error).message}).`);
    }
  }

  return (
    <li>
      <p>
        <strong>{isDeleted ? <s>{view.title}</s> : view.title}</strong>{' '}
        <small aria-live="polite">
          {isDeleted ? 'Deleted' : `${started} · ${describeProgress(view)} · series ${view.series}`}
        </small>
      </p>
      <Button tone={isDeleted ? 'plain' : 'quiet'} onClick={() => void deleteOrUndo()}>
        {isDeleted ? 'Undo' : 'Delete'}
      </Button>
      {!isDeleted && (
        <>
          <Button
            tone="quiet"
            icon="download"
            compact
            onClick={() => downloadNight(view, exportNight(record))}
          >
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
