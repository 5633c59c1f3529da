import { describeJackpot, describeReward } from '@parlour/client/internal/night';
import { isPlainFromPicture } from '@parlour/engine/internal/bingo';
import {
  describeCorrected,
  nameOpenPrize,
  openPrizes,
  patternOfPrize,
  winnersOfOpen,
  type NightView,
} from '@parlour/engine/internal/night';
import { list, say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { PrizePicture } from '../prize.tsx';
import { shoutFor } from '../shout.ts';
import styles from './display.module.css';
import { fit } from './fit.ts';
import { PrizeTiles } from './prize-tiles.tsx';
import { describeResult } from './result.ts';

/** What is being played for, unless there is news of a win or a correction. */
export function AtStake({ view }: { view: NightView }): ReactNode {
  const { prize, open, prizes } = view;
  const won = winnersOfOpen(view).at(-1);
  const wins = openPrizes(view).map((each) => describeResult(view, each));
  const news = say(list([...wins, describeCorrected(view)], ' '));
  if (news) {
    const shout = won && (view.undrawn ? t('web.night.wall.tie') : shoutFor(view, won.prize));
    return (
      <div className={won ? styles.won : styles.lost}>
        {shout && <h2>{shout}</h2>}
        <p style={fit(news, won ? 50 : 90)}>{shout ? after(shout, news) : news}</p>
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

/** News begins with its prize, which a shout such as "¡Línea!" has named already. */
function after(shout: string, news: string): string {
  return news.replace(/^(.+?): (.)/u, (whole, prize: string, first: string) =>
    shout.replace(/[¡!]/g, '') === prize ? first.toUpperCase() : whole,
  );
}
