import {
  countInPlay,
  nameOpenPrize,
  nameWithReward,
  winnersOfPrize,
} from '@parlour/engine/internal/night';
import { nameNext } from '@parlour/client/internal/night';
import { say, t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Panel, Remark } from '../../../ui/panel.tsx';
import { useKeys } from '../../../ui/use-keys.ts';
import { openClaimOnC } from '../clicker.ts';
import { PrizePicture } from '../prize.tsx';
import calling from './calling.module.css';
import styles from './open-prize.module.css';
import type { Hosting } from './use-hosting.ts';
import { WithParts } from './with-parts.tsx';

export function OpenPrize({ night }: { night: Hosting }): ReactNode {
  const { view, desk } = night;
  const { prizes, prize, shown } = view;
  const { reward } = prizes[prize]!;
  const [isEnding, setEnding] = useState(false);
  const isWon = winnersOfPrize(view, prize).length > 0;
  const isLast = prize === prizes.length - 1;

  function askToEnd(): void {
    desk.pause();
    setEnding(true);
  }

  useKeys((event) => openClaimOnC(desk, event));

  return (
    <Panel>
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
      <WithParts isQuiet>
        {view.called.length > 0 && (({ Standing }) => <Standing night={night} />)}
      </WithParts>
      {countInPlay(view) === 0 && <Remark>{t('web.night.prize.no-cards')}</Remark>}
      {shown && (
        <div className={styles.line}>
          <Remark>{t('web.night.prize.shown', { serial: shown.serial })}</Remark>
          <Button tone="quiet" onClick={() => void desk.press('show')}>
            {t('web.night.prize.hide')}
          </Button>
        </div>
      )}
      {!isLast && (
        <ol aria-label={t('web.night.prize.to-come')} className={styles.later}>
          {prizes.map(
            (later, index) =>
              index > prize && (
                <li key={index}>
                  <PrizePicture game={view} prize={index} />
                  {t('web.night.prize.then', { prize: nameWithReward(view.format, later) })}
                </li>
              ),
          )}
        </ol>
      )}
      <div className={`${calling.foot} ${styles.onward}`}>
        {(isLast || view.status !== 'ready') && (
          <Button
            tone={isWon ? 'primary' : 'plain'}
            onClick={() => (isLast ? askToEnd() : void desk.press('next'))}
          >
            {nameNext(view)}
          </Button>
        )}
        <div className={styles.line}>
          {prize > 0 && (
            <Button tone="quiet" icon="back" onClick={() => void desk.press('back')}>
              {t('web.night.prize.previous')}
            </Button>
          )}
          {!isLast && (
            <Button tone="quiet" onClick={askToEnd}>
              {t('web.night.end.early')}
            </Button>
          )}
        </div>
      </div>
      <WithParts isUrgent={view.status !== 'ready'}>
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
