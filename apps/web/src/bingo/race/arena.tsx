import {
  describeAnswer,
  describeCall,
  describeProgress,
  type Race,
} from '@parlour/client/internal/bingo';
import { t } from '@parlour/messages';
import { useEffect, useRef, type ReactNode } from 'react';
import styles from './arena.module.css';
import { Caller } from './caller.tsx';
import { Controls } from './controls.tsx';
import { Finish } from './finish.tsx';
import { Hand } from './hand.tsx';
import { Track } from './track.tsx';

/** All that is needed while the balls come. On a phone it then takes the whole screen. */
export function Arena({ race, onAgain }: { race: Race; onAgain: () => void }): ReactNode {
  const { view, phase, remark, pause } = race;
  const arena = useRef<HTMLDivElement>(null);
  useEffect(() => {
    // Whoever opens the rules, the settings or another tab has stopped watching the balls.
    const leave = ({ target }: Event): void => {
      if (!arena.current?.contains(target as Node)) pause();
    };
    const listening = new AbortController();
    document.addEventListener('focusin', leave, listening);
    document.addEventListener('visibilitychange', pause, listening);
    return () => listening.abort();
  }, [pause]);

  const isLive = phase === 'running' || phase === 'shout';
  return (
    <div ref={arena} className={styles.arena} data-phase={phase} data-live={isLive || undefined}>
      {phase === 'over' ? (
        <Finish race={race} onAgain={onAgain} />
      ) : (
        <>
          <Track view={view} />
          <Caller race={race} />
          <p role="status" className={styles.remark}>
            {phase === 'ready' ? t('web.race.ready') : remark}
          </p>
          <Controls race={race} />
          <p role="status" className="spoken">
            {[view.asking && describeAnswer(view), describeCall(view)].filter(Boolean).join('. ')}
          </p>
          <p role="status" className="spoken">
            {describeProgress(view)}
          </p>
        </>
      )}
      <Hand race={race} />
    </div>
  );
}
