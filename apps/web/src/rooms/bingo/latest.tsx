import { describeJackpot, describeStake } from '@parlour/client/internal/night';
import { ballName, formatOf, isPlainFromPicture } from '@parlour/engine/internal/bingo';
import {
  nameOpenPrize,
  namePrize,
  patternOfPrize,
  unwonPrizes,
  type NightView,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { lazy, Suspense, type ReactNode } from 'react';
import { Balls } from '../../bingo/ball.tsx';
import { Cup } from '../../bingo/cup.tsx';
import { IntervalBand } from '../../bingo/night/interval-band.tsx';
import { PageTab } from '../../bingo/night/page-tab.tsx';
import { stateOfPrize } from '../../bingo/night/prize-state.ts';
import { PrizePicture } from '../../bingo/night/prize.tsx';
import { Remark } from '../../ui/panel.tsx';
import styles from './guest.module.css';

const Stage = lazy(async () => ({ default: (await import('../../bingo/night/stage.tsx')).Stage }));

const RECENT_BALLS = 5;

/** What stays in sight above a guest's cards: the last calls, and what is being played for. */
export function Latest({ view }: { view: NightView }): ReactNode {
  const { asked, called, deck, interval, noCaller, open, prizes } = view;
  const format = formatOf(view);
  const [latest, ...recent] = called.slice(-RECENT_BALLS - 1).reverse();
  // An open question has taken the latest item's place.
  const earlier = asked && latest !== undefined ? [latest, ...recent] : recent;
  const isSeveral = open !== undefined && prizes.length > 1;
  return (
    <div className={styles.latest} data-deck={deck && ''} data-uncalled={noCaller}>
      {!deck && <Cup format={format} ball={latest} />}
      {deck && !noCaller && (
        <div className={styles.stage}>
          <Suspense>
            {view.status === 'ready' ? (
              <p className={styles.waiting}>{t('web.guest.eyes-down')}</p>
            ) : (
              <Stage view={view} />
            )}
          </Suspense>
        </div>
      )}
      {isSeveral ? (
        <div className={styles.prize}>
          <h2>
            {t('web.night.prize.left', { count: unwonPrizes(view).length })}{' '}
            <PageTab page={view.page} />
          </h2>
        </div>
      ) : (
        <OnePrize view={view} />
      )}
      {noCaller ? (
        <Remark>{t('web.guest.mark-what-happens')}</Remark>
      ) : earlier.length > 0 ? (
        <Balls format={format} numbers={earlier} label={t('web.bingo.recent-calls')} />
      ) : (
        !deck && (
          <Remark>
            {latest === undefined ? t('web.guest.eyes-down') : t('web.guest.first-ball')}
          </Remark>
        )
      )}
      {interval ? <IntervalBand interval={interval} /> : isSeveral && <PrizeNames view={view} />}
      <p role="status" className="spoken">
        {asked
          ? asked.at(-1) || t('web.night.deck.which-song')
          : !noCaller && latest !== undefined && ballName(format, latest)}
      </p>
    </div>
  );
}

function OnePrize({ view }: { view: NightView }): ReactNode {
  const { prize, page } = view;
  const [reward, jackpot] = [describeStake(view, prize), describeJackpot(view, prize)];
  const pattern = patternOfPrize(view, prize);
  return (
    <div className={styles.prize}>
      <PrizePicture game={view} prize={prize} />
      <div>
        <h2>
          {say(nameOpenPrize(view))} {reward && <strong>{reward}</strong>} <PageTab page={page} />
        </h2>
        {jackpot ? <p>{jackpot}</p> : !isPlainFromPicture(pattern) && <p>{say(pattern.summary)}</p>}
      </div>
    </div>
  );
}

/** A glance at which are left. The list below the cards says the same in words. */
function PrizeNames({ view }: { view: NightView }): ReactNode {
  return (
    <ul aria-hidden className={styles.names}>
      {view.prizes.map((plan, prize) => (
        <li key={prize} data-state={stateOfPrize(view, prize)}>
          {say(namePrize(view.format, plan))}
        </li>
      ))}
    </ul>
  );
}
