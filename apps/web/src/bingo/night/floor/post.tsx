import { nameGame, nameNight, type NightView } from '@parlour/engine/internal/night';
import { nameHelper } from '@parlour/client/internal/rooms';
import { list, say } from '@parlour/messages';
import type { ReactNode } from 'react';
import { useWakeLock } from '../use-wake-lock.ts';
import styles from './floor.module.css';

/** The frame of a phone at work in the hall: which night it is, and whose phone. */
export function Post({ view, children }: { view: NightView; children: ReactNode }): ReactNode {
  const { helper, closed } = view;
  useWakeLock(!closed);
  return (
    <div className={styles.post}>
      <div className={styles.heading}>
        <h1>{say(nameNight(view))}</h1>
        <p className="remark">
          {say(list([helper !== undefined && nameHelper(helper), nameGame(view)], ' · '))}
        </p>
      </div>
      {children}
    </div>
  );
}
