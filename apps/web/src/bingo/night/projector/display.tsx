import { nameGame, type NightView } from '@parlour/engine/internal/night';
import { useSyncExternalStore, type ReactNode } from 'react';
import { useWakeLock } from '../use-wake-lock.ts';
import styles from './display.module.css';
import { Calling, CardOnShow, Ended, Ready } from './scenes.tsx';

interface DisplayProps {
  /** The audience's view, once there is one. */
  view: NightView | undefined;
  /** How to join a room, for a corner about a quarter of the screen high. */
  join?: ReactNode;
}

/** A night for the whole hall. It fills the window, never scrolls, and goes full screen on a click. */
export function Display({ view, join }: DisplayProps): ReactNode {
  const canGrow = useSyncExternalStore(
    onFullScreenChange,
    () => document.fullscreenEnabled && !document.fullscreenElement,
    () => false,
  );
  useWakeLock(!view?.closed);
  return (
    <div
      className={styles.display}
      data-alone
      // A browser that refuses leaves the window as it is.
      onClick={() => canGrow && void document.documentElement.requestFullscreen().catch(() => {})}
    >
      <div className={styles.top}>
        <h1>{view?.title ?? 'Bingo night'}</h1>
        {canGrow && <button type="button">Click for full screen</button>}
        {view && !view.closed && <p>{nameGame(view)}</p>}
      </div>
      {view ? (
        <Scene view={view} join={join && <div className={styles.join}>{join}</div>} />
      ) : (
        <div className={styles.waiting}>
          <h2>Waiting for the host</h2>
          <p>Open the night in another window, and press Projector there.</p>
        </div>
      )}
    </div>
  );
}

function Scene({ view, join }: { view: NightView; join: ReactNode }): ReactNode {
  if (view.shown) return <CardOnShow view={view} verdict={view.shown} />;
  if (view.status === 'ready') return <Ready view={view} join={join} />;
  if (view.status === 'ended') return <Ended view={view} join={!view.closed && join} />;
  return <Calling view={view} join={join} />;
}

function onFullScreenChange(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}
