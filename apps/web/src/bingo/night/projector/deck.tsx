import { formatOf } from '@parlour/engine/internal/bingo';
import {
  countCalls,
  countShouts,
  nameWinner,
  nameWinners,
  type NightView,
  type WaitingClaim,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import type { ReactNode } from 'react';
import { CallBoard } from '../../board.tsx';
import { Face } from '../../face.tsx';
import { MarkedCard } from '../marked-card.tsx';
import { shoutFor } from '../shout.ts';
import { Stage } from '../stage.tsx';
import { AtStake } from './at-stake.tsx';
import styles from './deck.module.css';
import display from './display.module.css';
import { fit } from './fit.ts';
import type { SceneProps } from './scene.ts';

/** Of the questions before the latest that are still open. */
const MOST_EARLIER = 4;

const b = (text: ReactNode): ReactNode => <strong>{text}</strong>;

/** A deck's game under way. */
export function DeckScene({ view, join }: SceneProps): ReactNode {
  const { noCaller, called, shouts = [] } = view;
  if (noCaller && shouts[0]) return <Considered view={view} claim={shouts[0]} />;
  return (
    <div className={styles.deck}>
      <div role="status">
        {noCaller ? (
          <p className={styles.rule}>{t('web.night.wall.mark-what-happens')}</p>
        ) : (
          <Stage view={view} />
        )}
      </div>
      <div className={styles.side}>
        {shouts.length > 0 ? <Shouted view={view} /> : <AtStake view={view} />}
        <div className={styles.foot}>
          {!noCaller && (
            <p>
              {view.status === 'all-called'
                ? rich('web.night.wall.last-item', { call: called.length, b })
                : rich('web.night.wall.item', { call: countCalls(view), b })}
            </p>
          )}
          {join}
        </div>
      </div>
      <div className={styles.below}>
        <StillOpen view={view} />
        <div className={styles.board}>
          <CallBoard format={formatOf(view)} called={called} fit />
        </div>
      </div>
    </div>
  );
}

function StillOpen({ view }: { view: NightView }): ReactNode {
  const earlier = view.asked?.slice(0, -1).filter(Boolean).slice(-MOST_EARLIER) ?? [];
  if (earlier.length === 0) return null;
  return (
    <ol aria-label={t('web.night.wall.still-open')} className={styles.open}>
      {earlier.map((question, at) => (
        <li key={at}>
          <Face item={{ face: question }} />
        </li>
      ))}
    </ol>
  );
}

function Shouted({ view }: { view: NightView }): ReactNode {
  const text = t('web.night.wall.shouted', { who: nameWinners(view.shouts!, countShouts(view)) });
  return (
    <div className={display.lost}>
      <h2>{shoutFor(view)}</h2>
      <p style={fit(text, 60)}>{text}</p>
    </div>
  );
}

/** With no caller, the hall sees the card that the host is to accept or decline. */
function Considered({ view, claim }: { view: NightView; claim: WaitingClaim }): ReactNode {
  const [who, more] = [say(nameWinner(claim)), countShouts(view) - 1];
  return (
    <div className={display.show}>
      <div className={display.card}>
        <MarkedCard view={view} claim={claim} />
      </div>
      <div role="status" className={display.lost}>
        <h2>{shoutFor(view)}</h2>
        <strong style={fit(who, 20)}>{who}</strong>
        <p>{t('web.night.uncalled.did-it-happen')}</p>
        {more > 0 && <small>{t('web.night.uncalled.more', { count: more })}</small>}
      </div>
    </div>
  );
}
