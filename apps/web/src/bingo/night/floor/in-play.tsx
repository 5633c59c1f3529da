import { ballName, formatOf } from '@parlour/engine/internal/bingo';
import { countBalls, describeNight, type NightView } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Cup } from '../../cup.tsx';
import { PageTab } from '../page-tab.tsx';
import styles from './floor.module.css';

/** The last ball, the page and the prize: what a checker must know on reaching a table. */
export function InPlay({ view }: { view: NightView }): ReactNode {
  const { called, page } = view;
  const format = formatOf(view);
  const latest = called.at(-1);
  return (
    <div className={styles.inPlay}>
      <Cup format={format} ball={latest} />
      <div>
        <p className="wrap">
          <strong>
            {latest === undefined
              ? t('web.night.eyes-down')
              : t('web.night.desk.call', { call: called.length, balls: countBalls(view) })}
            <span className="spoken"> {latest !== undefined && ballName(format, latest)}</span>
          </strong>{' '}
          <PageTab page={page} />
        </p>
        <p className="remark">{say(describeNight(view))}</p>
      </div>
    </div>
  );
}
