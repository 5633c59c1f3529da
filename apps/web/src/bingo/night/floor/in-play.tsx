import { ballName, formatOf } from '@parlour/engine/internal/bingo';
import {
  countBalls,
  countCalls,
  describeNight,
  type NightView,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Cup } from '../../cup.tsx';
import { PageTab } from '../page-tab.tsx';
import styles from './floor.module.css';

/** The last ball, the page and the prize: what a checker must know on reaching a table. */
export function InPlay({ view }: { view: NightView }): ReactNode {
  const { called, page } = view;
  const format = formatOf(view);
  const latest = view.asked || view.noCaller ? undefined : called.at(-1);
  return (
    <div className={view.noCaller ? undefined : styles.inPlay}>
      {!view.noCaller && <Cup format={format} ball={latest} />}
      <div>
        <p className="wrap">
          <strong>
            {nameCall(view)}
            <span className="spoken"> {latest !== undefined && ballName(format, latest)}</span>
          </strong>{' '}
          <PageTab page={page} />
        </p>
        <p className="remark">{say(describeNight(view))}</p>
      </div>
    </div>
  );
}

function nameCall(view: NightView): string {
  const [call, most] = [countCalls(view), countBalls(view)];
  if (view.noCaller) return t('screen.rules.no-caller');
  if (call === 0) return t('web.night.eyes-down');
  return view.deck
    ? t('web.night.deck.call', { call, items: most })
    : t('web.night.desk.call', { call, balls: most });
}
