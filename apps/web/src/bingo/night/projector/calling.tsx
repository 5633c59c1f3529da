import { describeJackpot, describeReward } from '@parlour/client/internal/night';
import {
  describeCorrected,
  nameOpenPrize,
  openPrizes,
  patternOfPrize,
  winnersOfOpen,
  type NightView,
} from '@parlour/engine/internal/night';
import { formatOf, isPlainFromPicture } from '@parlour/engine/internal/bingo';
import { list, say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import type { ReactNode } from 'react';
import { Ball, Balls } from '../../ball.tsx';
import { CallBoard } from '../../board.tsx';
import { PrizePicture } from '../prize.tsx';
import { shoutFor } from '../shout.ts';
import styles from './display.module.css';
import { fit } from './fit.ts';
import { PrizeTiles } from './prize-tiles.tsx';
import { describeResult } from './result.ts';
import type { SceneProps } from './scene.ts';

const RECENT_BALLS = 4;

const b = (text: ReactNode): ReactNode => <strong>{text}</strong>;

export function Calling({ view, join }: SceneProps): ReactNode {
  const { called } = view;
  const format = formatOf(view);
  const [latest, ...recent] = called.slice(-RECENT_BALLS - 1).reverse();
  return (
    <div className={styles.calling}>
      <div role="status" className={styles.ball}>
        {latest !== undefined && <Ball key={latest} format={format} number={latest} featured />}
      </div>
      <div className={styles.beside}>
        <AtStake view={view} />
        {join}
      </div>
      <div className={styles.recent}>
        <Balls format={format} numbers={recent} label={t('web.night.recent-balls')} />
        <p>
          {view.status === 'all-called'
            ? rich('web.night.wall.last-call', { call: called.length, b })
            : rich('web.night.wall.call', { call: called.length, b })}
        </p>
      </div>
      <div className={styles.board} data-balls={format.balls}>
        <CallBoard format={format} called={called} skipped={view.skipped} fit />
      </div>
    </div>
  );
}

/** What is being played for, unless there is news of a win or a correction. */
function AtStake({ view }: { view: NightView }): ReactNode {
  const { prize, open, prizes } = view;
  const won = winnersOfOpen(view).at(-1);
  const wins = openPrizes(view).map((each) => describeResult(view, each));
  const news = say(list([...wins, describeCorrected(view)], ' '));
  if (news) {
    return (
      <div className={won ? styles.won : styles.lost}>
        {won && <h2>{view.undrawn ? t('web.night.wall.tie') : shoutFor(view, won.prize)}</h2>}
        <p style={fit(news, won ? 50 : 90)}>{news}</p>
      </div>
    );
  }
  if (open && prizes.length > 1) return <PrizeTiles view={view} />;
  const title = say(nameOpenPrize(view));
  const [reward = '', jackpot] = [describeReward(view, prize), describeJackpot(view, prize)];
  const pattern = patternOfPrize(view, prize);
  return (
    <div className={styles.prize}>
      <PrizePicture game={view} prize={prize} />
      <div style={fit(title + reward, 16)}>
        <h2>{title}</h2>
        {reward && <strong>{reward}</strong>}
        {jackpot && <p className={styles.jackpot}>{jackpot}</p>}
        {!jackpot && !isPlainFromPicture(pattern) && <p>{say(pattern.summary)}</p>}
      </div>
    </div>
  );
}
