import type { NightConfig } from '@parlour/engine/bingo/night/config';
import { exportNight } from '@parlour/engine/bingo/night/file';
import { nameGame } from '@parlour/engine/bingo/night/summary';
import type { NightView } from '@parlour/engine/bingo/night/view';
import type { Shelved } from '@parlour/engine/shelf';
import { counted } from '@parlour/engine/words';
import type { ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { downloadNight } from './download-night.ts';
import styles from './lobby.module.css';

/** A night in this browser's store. */
export type StoredNight = Shelved<NightConfig, NightView>;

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
              {view.closed
                ? counted(view.game, 'game')
                : `${nameGame(view)} · ${counted(view.called.length, 'call')}`}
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
