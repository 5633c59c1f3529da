import { exportNight } from '@parlour/engine/bingo/night/file';
import { describeProgress, type StoredNight } from '@parlour/engine/bingo/night/library';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { downloadNight } from './download-night.ts';
import styles from './lobby.module.css';

interface NightsProps {
  nights: readonly StoredNight[];
  onOpen: (id: string) => void;
}

/** Stored nights, each to resume or read, and to download. */
export function Nights({ nights, onOpen }: NightsProps): ReactNode {
  return (
    <ul className={styles.nights}>
      {nights.map(({ record, view }, index) => (
        <li key={record.id}>
          <p>
            <strong>{view.title}</strong>{' '}
            <small>
              {new Date(record.startedAt).toLocaleString('en-GB', {
                dateStyle: 'medium',
                timeStyle: 'short',
              })}
              {' · '}
              {describeProgress(view)}
              {` · series ${view.series}`}
            </small>
          </p>
          <Button
            tone="quiet"
            icon="download"
            compact
            onClick={() => downloadNight(view, exportNight(record))}
          >
            Download
          </Button>
          <Button
            tone={!view.closed && index === 0 ? 'primary' : 'plain'}
            onClick={() => onOpen(record.id)}
          >
            {view.closed ? 'Read' : 'Resume'}
          </Button>
        </li>
      ))}
    </ul>
  );
}
