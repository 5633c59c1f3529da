import { CALL_ALL, type BingoCall } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { isOnControl, useKeys } from '../ui/use-keys.ts';
import styles from './controls.module.css';

/** Long enough to find a ball on the ticket, or to hear it read out. */
const AUTOPLAY_MILLISECONDS = 1500;

interface ControlsProps {
  /** How many balls have been called. Autoplay waits afresh after each. */
  calls: number;
  /** Gives whether the move was made. */
  play: (move: BingoCall) => Promise<boolean>;
}

/** Step, autoplay and skip to the end. Autoplay waits behind a dialog, and stops at a refusal. */
export function Controls({ calls, play: attempt }: ControlsProps): ReactNode {
  const [autoplay, setAutoplay] = useState(false);

  function play(move: BingoCall): void {
    void attempt(move).then((isMade) => isMade || setAutoplay(false));
  }

  const callOnTimer = useEffectEvent(() => {
    if (!document.querySelector('dialog[open]')) play('call');
  });
  useEffect(() => {
    if (!autoplay) return;
    const timer = setInterval(() => callOnTimer(), AUTOPLAY_MILLISECONDS);
    return () => clearInterval(timer);
  }, [autoplay, calls]);

  useKeys((event) => {
    if (event.key !== ' ' || isOnControl(event)) return;
    event.preventDefault();
    if (!event.repeat) play('call');
  });

  function toggleAutoplay(): void {
    if (!autoplay) play('call');
    setAutoplay(!autoplay);
  }

  return (
    <div className={styles.controls}>
      <Button tone="primary" data-repeats onClick={() => play('call')}>
        {t('web.bingo.next-ball')}
      </Button>
      <Button icon={autoplay ? 'pause' : 'play'} aria-pressed={autoplay} onClick={toggleAutoplay}>
        {t('web.bingo.autoplay')}
      </Button>
      <Button icon="skip" compact onClick={() => play(CALL_ALL)}>
        {t('web.bingo.skip')}
      </Button>
    </div>
  );
}
