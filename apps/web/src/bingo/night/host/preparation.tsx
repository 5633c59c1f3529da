import { topRowOf } from '@parlour/engine/internal/bingo';
import { describeCards, seriesOfCard } from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { Suspense, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Fold, Panel, Remark } from '../../../ui/panel.tsx';
import { Readiness } from './deck/parts.ts';
import styles from './preparation.module.css';
import type { Hosting } from './use-hosting.ts';
import { WithParts } from './with-parts.tsx';

interface PreparationProps {
  night: Hosting;
  onPrint?: () => void;
  onSell?: () => void;
  onProject?: () => void;
  invitation?: ReactNode;
}

export function Preparation(props: PreparationProps): ReactNode {
  const { night, onPrint, onSell, onProject, invitation } = props;
  const { words, deck, noCaller, game, till } = night.view;
  const [isUnfolded, setUnfolded] = useState(false);
  return (
    <Panel title={deck ? t('web.night.deck.ready') : t('web.night.ready.title')}>
      <Suspense>{deck && <Readiness view={night.view} />}</Suspense>
      <ol className={styles.steps}>
        {invitation && <li>{invitation}</li>}
        <li>
          <div className={styles.step}>
            <div>
              <h3>{invitation ? t('web.night.ready.paper-too') : t('web.night.ready.cards')}</h3>
              <Remark>
                {say(describeCards(night.view))}{' '}
                {(night.host.hasGivenSeries || deck) &&
                  t('web.night.ready.first-card', {
                    row: topRowOf(night.view, seriesOfCard(night.view, 1), 1).join(' '),
                  })}
              </Remark>
            </div>
            {onPrint && (
              <Button onClick={onPrint}>
                {till?.prices ? t('web.night.tab.print') : t('web.night.ready.print')}
              </Button>
            )}
          </div>
        </li>
        {onSell && till?.prices && (
          <li>
            <div className={styles.step}>
              <div>
                <h3>{t('web.night.ready.sell')}</h3>
                <WithParts isQuiet>
                  {({ describeWhoWins }) => <Remark>{describeWhoWins(till)}</Remark>}
                </WithParts>
              </div>
              <Button onClick={onSell}>{t('web.night.ready.till')}</Button>
            </div>
          </li>
        )}
        {onProject && (
          <li>
            <div className={styles.step}>
              <div>
                <h3>{t('web.night.ready.wall')}</h3>
                <Remark>{t('web.night.ready.wall-advice')}</Remark>
              </div>
              <Button onClick={onProject}>{t('web.night.ready.project')}</Button>
            </div>
          </li>
        )}
        {game === 1 && night.desk.hasFile && (
          <li>
            <div className={styles.step}>
              <div>
                <h3>{t('web.night.ready.copy')}</h3>
                <Remark>{t('web.night.ready.copy-advice')}</Remark>
              </div>
              <Button icon="download" onClick={night.download}>
                {t('web.night.ready.keep-file')}
              </Button>
            </div>
          </li>
        )}
      </ol>

      {!noCaller && (
        <Fold
          onToggle={() => setUnfolded(true)}
          title={t('web.night.fair.title')}
          value={words ? t('web.night.fair.mixed') : t('web.night.fair.optional')}
        >
          <WithParts>{isUnfolded && (({ Fairness }) => <Fairness night={night} />)}</WithParts>
        </Fold>
      )}
    </Panel>
  );
}
