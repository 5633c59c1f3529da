import { describeJackpot, describeReward } from '@parlour/client/internal/night';
import {
  countInPlay,
  formatClaimed,
  nameOpenPrize,
  namePrizeNow,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Panel, Remark } from '../../../ui/panel.tsx';
import { useKeys } from '../../../ui/use-keys.ts';
import { openClaimOnC } from '../clicker.ts';
import { PageTab } from '../page-tab.tsx';
import { PrizePicture } from '../prize.tsx';
import { Onward } from './onward.tsx';
import styles from './open-prize.module.css';
import type { Hosting } from './use-hosting.ts';
import { WithParts } from './with-parts.tsx';

export function OpenPrize({ night }: { night: Hosting }): ReactNode {
  const { view, desk } = night;
  const { prizes, prize, open, shown, currency } = view;
  const [isEnding, setEnding] = useState(false);

  function askToEnd(): void {
    desk.pause();
    setEnding(true);
  }

  useKeys((event) => openClaimOnC(desk, event));

  return (
    <Panel>
      {open ? (
        <WithParts>{({ OpenPrizes }) => <OpenPrizes night={night} />}</WithParts>
      ) : (
        <OnePrize night={night} />
      )}
      <WithParts isQuiet>
        {view.called.length + view.winners.length > 0 &&
          (({ Standing }) => <Standing night={night} />)}
      </WithParts>
      {countInPlay(view) === 0 && (currency || !view.noCaller) && (
        <Remark>{currency ? t('web.night.prize.none-sold') : t('web.night.prize.no-cards')}</Remark>
      )}
      {shown && (
        <div className={styles.line}>
          <Remark>{t('web.night.prize.shown', { serial: formatClaimed(shown) })}</Remark>
          <Button tone="quiet" onClick={() => void desk.press('show')}>
            {t('web.night.prize.hide')}
          </Button>
        </div>
      )}
      {!open && prize < prizes.length - 1 && (
        <ol aria-label={t('web.night.prize.to-come')} className={styles.later}>
          {[...prizes.keys()].slice(prize + 1).map((later) => (
            <li key={later}>
              <PrizePicture game={view} prize={later} />
              {t('web.night.prize.then', { prize: namePrizeNow(view, later) })}
            </li>
          ))}
        </ol>
      )}
      <Onward night={night} onEnd={askToEnd} />
      <WithParts isUrgent={view.noCaller ?? view.status !== 'ready'}>
        {(isEnding || night.claim) &&
          (({ Claim, EndGame }) =>
            isEnding ? (
              <EndGame night={night} onClose={() => setEnding(false)} />
            ) : (
              <Claim night={night} />
            ))}
      </WithParts>
    </Panel>
  );
}

function OnePrize({ night: { view } }: { night: Hosting }): ReactNode {
  const { prizes, prize, page } = view;
  const [reward, jackpot] = [describeReward(view, prize), describeJackpot(view, prize)];
  return (
    <>
      <PageTab page={page} />
      <div className={styles.prize}>
        <PrizePicture game={view} prize={prize} />
        <div>
          <Remark>
            {prizes.length > 1
              ? t('web.night.prize.playing-for-one-of', { prize: prize + 1, prizes: prizes.length })
              : t('web.night.prize.playing-for')}
          </Remark>
          <h2>{say(nameOpenPrize(view))}</h2>
          {reward && <p>{reward}</p>}
        </div>
      </div>
      {jackpot && <p className={styles.jackpot}>{jackpot}</p>}
    </>
  );
}
