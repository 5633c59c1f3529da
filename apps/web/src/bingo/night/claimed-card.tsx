import { formatOf, takesAnyCell } from '@parlour/engine/internal/bingo';
import {
  patternOfPrize,
  seriesOfCard,
  verifyCard,
  type NightView,
  type Verdict,
} from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Ticket } from '../ticket.tsx';
import styles from './claimed-card.module.css';
import { pageColours } from './page-tab.tsx';

interface ClaimedCardProps {
  view: NightView;
  verdict: Verdict;
  /** With no caller, marks a paper card as its player did. */
  onDaub?: ((ball: number) => void) | undefined;
}

/**
 * A claimed card, or both of a pair, with the nearest way to win outlined. It fills its positioned
 * parent.
 */
export function ClaimedCard({ view, verdict, onDaub }: ClaimedCardProps): ReactNode {
  const { format, deck, called, series, page } = view;
  const pattern = patternOfPrize(view, verdict.prize ?? view.prize);
  const partner = partnerOf(verdict);
  const check = { format, deck, pattern: pattern.id, called, lastBall: false };
  const cards = partner
    ? [verdict, verifyCard({ ...check, series: seriesOfCard(view, partner) }, partner)]
    : [verdict];
  return (
    <div className={styles.cards} data-strip={formatOf(view).strip}>
      {cards.map(({ serial, card }) => (
        <div key={serial} style={seriesOfCard(view, serial) === series ? {} : pageColours(page)}>
          <div>
            <Ticket
              format={formatOf(view)}
              card={card}
              label={t('web.night.card', { serial })}
              wanted={takesAnyCell(pattern) || view.noCaller ? 0 : card.prizes[0]!.mask}
              fit
              onDaub={onDaub}
            />
          </div>
          {partner && <p aria-hidden>{t('web.night.card', { serial })}</p>}
        </div>
      ))}
    </div>
  );
}

/** The other card that a verdict speaks of, if any. */
export function partnerOf({ partner, objection }: Verdict): number | undefined {
  return objection && 'partner' in objection ? objection.partner : partner;
}
