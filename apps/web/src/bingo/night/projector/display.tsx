import { nameGame, nameNight, type NightView } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { lazy, Suspense, useSyncExternalStore, type ReactNode } from 'react';
import { LanguageSwitch } from '../../../shell/language-switch.tsx';
import { PageTab } from '../page-tab.tsx';
import { useWakeLock } from '../use-wake-lock.ts';
import styles from './display.module.css';
import { fit } from './fit.ts';
import { IntervalScene } from './interval.tsx';
import { Calling } from './calling.tsx';
import { CardOnShow } from './card-on-show.tsx';
import { Ended, Ready } from './notices.tsx';
import type { SceneProps } from './scene.ts';

const DeckScene = lazy(async () => ({ default: (await import('./deck.tsx')).DeckScene }));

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
  const title = view ? say(nameNight(view)) : t('night.untitled');
  useWakeLock(!view?.closed);
  return (
    <div
      className={styles.display}
      data-alone
      // A browser that refuses leaves the window as it is.
      onClick={() => canGrow && void document.documentElement.requestFullscreen().catch(() => {})}
    >
      <div className={styles.top}>
        <h1 style={fit(title, 18)}>{title}</h1>
        {canGrow && <button type="button">{t('web.night.wall.full-screen')}</button>}
        <LanguageSwitch alone />
        {view && !view.closed && <p>{say(nameGame(view))}</p>}
        {view && isInPlay(view) && <PageTab page={view.page} />}
      </div>
      {view ? (
        <Scene view={view} join={join && <div className={styles.join}>{join}</div>} />
      ) : (
        <div className={styles.waiting}>
          <h2>{t('web.night.wall.waiting')}</h2>
          <p>{t('web.night.wall.waiting-advice')}</p>
        </div>
      )}
    </div>
  );
}

function isInPlay({ status, interval }: NightView): boolean {
  return !interval && status !== 'ready' && status !== 'ended';
}

function Scene({ view, join }: SceneProps): ReactNode {
  if (view.shown) return <CardOnShow view={view} verdict={view.shown} />;
  if (view.interval) return <IntervalScene view={view} interval={view.interval} join={join} />;
  if (view.status === 'ready') return <Ready view={view} join={join} />;
  if (view.status === 'ended') return <Ended view={view} join={!view.closed && join} />;
  if (view.deck)
    return (
      <Suspense>
        <DeckScene view={view} join={join} />
      </Suspense>
    );
  return <Calling view={view} join={join} />;
}

function onFullScreenChange(listener: () => void): () => void {
  document.addEventListener('fullscreenchange', listener);
  return () => document.removeEventListener('fullscreenchange', listener);
}
