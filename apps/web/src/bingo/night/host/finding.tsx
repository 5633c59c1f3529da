import { unsoldCardOf, type Unsold } from '@parlour/client/internal/night';
import { formatOf } from '@parlour/engine/internal/bingo';
import { money, nameSeries, nightMove, type Verdict } from '@parlour/engine/internal/night';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Remark } from '../../../ui/panel.tsx';
import { ClaimedCard, partnerOf } from '../claimed-card.tsx';
import { VerdictLine } from '../verdict.tsx';
import styles from './claim.module.css';
import { MoveForm } from './move-form.tsx';
import type { Hosting } from './use-hosting.ts';

interface FindingProps {
  night: Hosting;
  verdict: Verdict;
}

/** Whether the card in hand has won, and the card itself. */
export function Finding({ night, verdict }: FindingProps): ReactNode {
  const { view, desk } = night;
  const { serial } = verdict;
  const format = formatOf(view);
  const unsold = unsoldCardOf(view, verdict);
  return (
    <>
      {view.noCaller && !verdict.won && !verdict.objection ? (
        <p>
          <strong className="lead">{t('web.night.uncalled.tap')}</strong>
        </p>
      ) : (
        <VerdictLine view={view} verdict={verdict} />
      )}
      {unsold && <LateSale night={night} unsold={unsold} />}
      <Remark>
        {t('web.night.claim.card', {
          format: format.name,
          series: nameSeries(view, serial),
        })}
      </Remark>
      <div
        className={styles.card}
        data-strip={format.strip}
        data-deck={format.fingerprint}
        data-pair={partnerOf(verdict)}
      >
        <ClaimedCard
          view={view}
          verdict={verdict}
          onDaub={view.noCaller && ((ball) => desk.claims.toggleMark(ball))}
        />
      </div>
      {!view.noCaller && (
        <Button
          icon="screen"
          aria-pressed={view.shown?.serial === serial}
          onClick={() => void desk.claims.toggleShown()}
        >
          {t('web.night.claim.show')}
        </Button>
      )}
    </>
  );
}

/** A sale that the door forgot can be entered here, and the verdict follows. The audit notes it. */
function LateSale({ night, unsold }: { night: Hosting; unsold: Unsold }): ReactNode {
  const { view, desk } = night;
  if (!desk.may('sell')) return <p>{t('web.night.claim.ask-door')}</p>;
  const prices = view.till?.prices;
  const price = prices?.[unsold.kind];
  return (
    <MoveForm night={night} play={() => desk.play(nightMove('sell', unsold.serial))}>
      <Button type="submit">
        {prices && price
          ? t('web.night.claim.sell-for', { ...unsold, price: money(price, prices.currency) })
          : t('web.night.claim.sell', { ...unsold })}
      </Button>
    </MoveForm>
  );
}
