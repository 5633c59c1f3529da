import {
  ballName,
  formatOf,
  formatSeries,
  isShowable,
  markLinkedCard,
  printedSeries,
  type LinkedCard,
} from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { IS_STATIC_HOST } from '../../shell/site.ts';
import { Button } from '../../ui/button.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Fold, Remark } from '../../ui/panel.tsx';
import { useWakeLock } from '../night/use-wake-lock.ts';
import { Ticket } from '../ticket.tsx';
import styles from './played-card.module.css';
import { useMarks } from './use-marks.ts';

interface PlayedCardProps {
  card: LinkedCard;
  /** Whether a room that might judge it has yet to answer. */
  isWaiting: boolean;
  /** Turns to the verdict, on a device that has one. */
  onJudge?: (() => void) | undefined;
}

/** A card in a player's hand. It knows nothing of the calls, so they mark it and shout. */
export function PlayedCard({ card, isWaiting, onJudge }: PlayedCardProps): ReactNode {
  const { marked, cleared, toggle, clear, restore } = useMarks(card);
  const format = formatOf(card.format);
  const { rows } = markLinkedCard(card, marked);
  const cells = marked.flatMap((ball) => rows.flat().filter(({ number }) => number === ball));
  const name = t('web.night.card', { serial: card.serial });
  useWakeLock(true);
  return (
    <div className={styles.played} data-strip={format.strip}>
      <div className={styles.heading}>
        <h1>{name}</h1>
        <dl>
          <dt>{t('web.cards.field.series')}</dt>
          <dd translate="no">{formatSeries(printedSeries(format, card.series))}</dd>
        </dl>
      </div>
      <div className={styles.card}>
        {isShowable(card) ? (
          <Ticket format={format} card={{ rows }} label={name} onDaub={toggle} />
        ) : (
          <Notice>{t('web.card.no-faces')}</Notice>
        )}
      </div>
      <div className={styles.beside}>
        {isWaiting && <Notice>{t('web.card.unreached')}</Notice>}
        {isShowable(card) && (
          <section className="stack tight">
            <div className="spread">
              <h2 aria-live="polite">{t('web.card.marked', { count: cells.length })}</h2>
              {cleared.length > 0 ? (
                <Button icon="undo" onClick={restore}>
                  {t('web.card.restore')}
                </Button>
              ) : (
                <Button icon="erase" disabled={cells.length === 0} onClick={clear}>
                  {t('web.card.clear')}
                </Button>
              )}
            </div>
            <ol aria-label={t('web.card.marks')} className={styles.marks}>
              {cells.toReversed().map(({ number, face }) => (
                <li key={number} dir="auto" translate="no">
                  {face ?? ballName(format, number!)}
                </li>
              ))}
            </ol>
            <Remark>{t('web.card.playing', { serial: card.serial })}</Remark>
          </section>
        )}
        {onJudge ? (
          <Button onClick={onJudge}>{t('web.card.judge')}</Button>
        ) : (
          <Fold title={t('web.card.checking')} open={!isShowable(card)}>
            <Remark>{IS_STATIC_HOST ? t('web.card.host-checks') : t('web.card.get-a-role')}</Remark>
          </Fold>
        )}
      </div>
    </div>
  );
}
