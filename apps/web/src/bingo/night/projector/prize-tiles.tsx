import { describeStake } from '@parlour/client/internal/night';
import {
  namePrize,
  countWinners,
  nameWinners,
  winnersOfPrize,
  type NightView,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import type { CSSProperties, ReactNode } from 'react';
import { stateOfPrize } from '../prize-state.ts';
import { PrizePicture } from '../prize.tsx';
import { fit } from './fit.ts';
import styles from './prize-tiles.module.css';

/** Prizes that are open at once. Each keeps its place when it is won, so that the hall can find it. */
export function PrizeTiles({ view }: { view: NightView }): ReactNode {
  const { game, format, prizes } = view;
  const rows = Math.ceil(prizes.length / (prizes.length > 9 ? 4 : 3));
  const grid = { '--rows': Math.max(rows, 2), '--across': Math.ceil(prizes.length / rows) };
  return (
    <ol
      aria-label={t('web.night.results.label', { game })}
      className={styles.tiles}
      style={grid as CSSProperties}
    >
      {prizes.map((plan, prize) => {
        const name = say(namePrize(format, plan));
        const detail = detailOf(view, prize);
        return (
          <li key={prize} data-state={stateOfPrize(view, prize)}>
            <PrizePicture game={view} prize={prize} />
            <div>
              <h2 style={fit(name, 13)}>{name}</h2>
              {detail && <p style={fit(detail, 18)}>{detail}</p>}
            </div>
          </li>
        );
      })}
    </ol>
  );
}

function detailOf(view: NightView, prize: number): string | undefined {
  const winners = winnersOfPrize(view, prize);
  if (winners.length > 0) return say(nameWinners(winners, countWinners(view, prize)));
  const { within = 0 } = view.prizes[prize]!;
  const left = within - view.called.length;
  const stake = describeStake(view, prize);
  return within > 0 && left >= 0 ? t('web.night.wall.jackpot', { stake: stake!, left }) : stake;
}
