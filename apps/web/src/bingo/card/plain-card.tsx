import {
  dealTicket,
  formatOf,
  formatSeries,
  markCard,
  type LinkedCard,
} from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { IS_STATIC_HOST } from '../../shell/site.ts';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import styles from '../night/floor/floor.module.css';
import { Ticket } from '../ticket.tsx';

interface PlainCardProps {
  card: LinkedCard;
  /** Whether a room that might judge it has yet to answer. */
  isWaiting: boolean;
}

/** A card on a device that has no say in its night. */
export function PlainCard({ card, isWaiting }: PlainCardProps): ReactNode {
  return (
    <div className={styles.post}>
      <div className={styles.heading}>
        <h1>{t('web.night.card', { serial: card.serial })}</h1>
        <Remark>
          {t('web.night.claim.card', {
            format: formatOf(card).name,
            series: formatSeries(card.series),
          })}
        </Remark>
      </div>
      {isWaiting && <Notice>{t('web.card.unreached')}</Notice>}
      <UnmarkedCard card={card} />
      <Panel title={t('web.card.checking')}>
        <p>{IS_STATIC_HOST ? t('web.card.host-checks') : t('web.card.get-a-role')}</p>
        <Remark>{t('web.card.playing')}</Remark>
      </Panel>
    </div>
  );
}

export function UnmarkedCard({ card }: { card: LinkedCard }): ReactNode {
  const format = formatOf(card);
  return (
    <Ticket
      format={format}
      card={markCard(format, dealTicket(format, card.series, card.serial), [], [])}
      label={t('web.night.card', { serial: card.serial })}
    />
  );
}
