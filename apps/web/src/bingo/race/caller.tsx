import { describeAnswer, describeCall, nameSong, type Race } from '@parlour/client/internal/bingo';
import {
  BEATS_PER_BALL,
  examplesOf,
  formatOf,
  prizesOf,
  type Song,
} from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { useEffect, useState, type ReactNode } from 'react';
import { Progress } from '../../ui/progress.tsx';
import { Balls } from '../ball.tsx';
import { Cup } from '../cup.tsx';
import { playSong } from '../decks/song.ts';
import { Face } from '../face.tsx';
import { PatternPicture } from '../patterns/picture.tsx';
import styles from './caller.module.css';

const RECENT_BALLS = 6;

/** The ball or the question in play, the ones before it, and the time until the next. */
export function Caller({ race: { view, record, phase } }: { race: Race }): ReactNode {
  const { asking, called, calls, pace, beatsLeft } = view;
  const format = formatOf(view);
  const { name, pattern } = prizesOf(view)[0]!;
  const isSilent = useSong(phase === 'running' ? asking?.song : undefined);
  const named = isSilent && asking && !asking.question && nameSong(record.config, asking);
  const recent = called
    .slice(0, asking ? undefined : -1)
    .slice(-RECENT_BALLS)
    .reverse();
  return (
    <div className={styles.caller} data-deck={view.deck && calls > 0 ? true : undefined}>
      {asking ? (
        <div key={calls} className={styles.question}>
          <Face item={{ face: named || describeCall(view) }} />
        </div>
      ) : (
        <Cup format={format} ball={called.at(-1)} />
      )}
      <div className={styles.recent}>
        {calls === 0 ? (
          <p>
            <strong>{say(name)}:</strong> {say(pattern.summary)}
          </p>
        ) : view.answered && asking ? (
          <p>{describeAnswer(view)}</p>
        ) : (
          <Balls format={format} numbers={recent} label={t('web.bingo.recent-calls')} />
        )}
      </div>
      <div className={styles.count}>
        <PatternPicture format={format} mask={examplesOf(pattern)[0]!} />
        {calls > 0 && <span>{t('screen.race.call', { call: calls })}</span>}
        {calls > 0 && pace !== 'manual' && (
          <Progress label={t('web.race.time-left')} done={beatsLeft} total={BEATS_PER_BALL} />
        )}
      </div>
    </div>
  );
}

/** Plays a song for as long as it is given. Tells whether the latest could not be played. */
function useSong(song: Song | undefined): boolean {
  const [failed, setFailed] = useState<Song>();
  useEffect(() => song && playSong(song, (fault) => fault && setFailed(song)), [song]);
  return song !== undefined && failed === song;
}
