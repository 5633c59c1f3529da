import { canAskOn, hiddenItems, type SongStatus } from '@parlour/client/internal/night';
import { ballName, formatOf } from '@parlour/engine/internal/bingo';
import { countBalls, countCalls, describeNight, nameWinners } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../../../ui/button.tsx';
import { Notice } from '../../../../ui/notice.tsx';
import { isShortcut, useKeys } from '../../../../ui/use-keys.ts';
import { Stage } from '../../stage.tsx';
import calling from '../calling.module.css';
import type { Hosting } from '../use-hosting.ts';
import styles from './deck.module.css';

/** A deck's latest call. The class may see the desk, so it shows no more than the projector. */
export function DeckCall({ night: { view, song } }: { night: Hosting }): ReactNode {
  const { asked, called } = view;
  const [calls, latest] = [countCalls(view), called.at(-1)];
  return (
    <div className={styles.call}>
      <h2>
        {calls === 0
          ? t('web.night.eyes-down')
          : t('web.night.deck.call', { call: calls, items: countBalls(view) })}{' '}
        {asked && asked.length > 1 && (
          <small>{t('web.night.deck.hidden', { count: asked.length })}</small>
        )}
      </h2>
      <p aria-hidden className={calling.message} data-message={say(describeNight(view))} />
      <div aria-hidden className={styles.stage}>
        <Stage view={view} isPlaying={song === 'playing'} />
      </div>
      <p role="status" className="spoken">
        {asked
          ? asked.at(-1) || t('web.night.deck.which-song')
          : latest !== undefined && ballName(formatOf(view), latest)}
      </p>
    </div>
  );
}

/** What a host does with a question or a song. The buttons keep their places between the two. */
export function Asking({ night }: { night: Hosting }): ReactNode {
  const { view, desk, mode, isPeeking = false, song } = night;
  const { asked, shouts, refused } = view;
  const mayAskOn = canAskOn(view) && mode !== 'drum';

  useKeys((event) => {
    if (isShortcut(event) || event.repeat || mode === 'drum') return;
    if (event.key.toLowerCase() === 'a' && mayAskOn) void desk.press('call');
  });

  return (
    <>
      <div className={styles.asking}>
        {mode !== 'manual' && (
          <Button disabled={!asked} onClick={() => void desk.press('reveal')}>
            {t('web.night.deck.reveal-short')}
          </Button>
        )}
        {mode !== 'drum' && (
          <Button
            icon="skip"
            data-repeats
            disabled={!mayAskOn}
            title={t('web.night.deck.ask-on-detail', { key: 'A' })}
            onClick={() => void desk.press('call')}
          >
            {t('web.night.deck.ask-on')}
          </Button>
        )}
        <Button
          icon="bulb"
          disabled={!asked}
          aria-pressed={isPeeking}
          onClick={() => desk.togglePeek()}
        >
          {t('web.night.deck.peek')}
        </Button>
      </div>
      {isPeeking && asked && (
        <ol aria-label={t('web.night.deck.answers')} className={styles.answers}>
          {hiddenItems(view).map(({ face }, at) => (
            <li key={face}>
              {asked[at] !== face && asked[at]} <strong dir="auto">{face}</strong>
            </li>
          ))}
        </ol>
      )}
      {song && <Player night={night} status={song} />}
      {shouts && (
        <p role="alert" className={styles.shouted}>
          {t('web.night.deck.shouted', { who: nameWinners(shouts) })}
        </p>
      )}
      {refused && !asked && (
        <p role="status" className="remark">
          {t('web.night.deck.no-win', { who: nameWinners(refused) })}
        </p>
      )}
    </>
  );
}

function Player({ night, status }: { night: Hosting; status: SongStatus }): ReactNode {
  const { jukebox } = night.desk;
  const isPlaying = status === 'playing';
  return (
    <>
      <div className={styles.asking}>
        <Button
          icon={isPlaying ? 'pause' : 'play'}
          onClick={() => (isPlaying ? night.desk.pause() : jukebox.play())}
        >
          {isPlaying ? t('web.night.deck.pause-song') : t('web.night.deck.play-song')}
        </Button>
        <Button icon="undo" onClick={() => jukebox.replay()}>
          {t('web.night.deck.replay')}
        </Button>
      </div>
      {status === 'missing' && <Notice>{t('web.night.deck.song-missing')}</Notice>}
      {status === 'unplayable' && <Notice>{t('web.night.deck.song-unplayable')}</Notice>}
    </>
  );
}
