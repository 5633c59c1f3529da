import { formatOf } from '@parlour/engine/internal/bingo';
import {
  formatClaimed,
  nameOpenPrize,
  namePage,
  nameSeries,
  needsPair,
  parseClaimed,
  type NightView,
} from '@parlour/engine/internal/night';
import { list, say, t } from '@parlour/messages';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Field, FieldRow, Form } from '../../../ui/form.tsx';
import { Fold, Remark } from '../../../ui/panel.tsx';
import { CallBoard } from '../../board.tsx';
import { EachPrize } from '../verdict.tsx';
import { Award } from './award.tsx';
import styles from './claim.module.css';
import { CorrectSeries } from './correct-series.tsx';
import { Finding } from './finding.tsx';
import { MoveForm } from './move-form.tsx';
import { useCloseness } from './use-closeness.ts';
import type { Hosting } from './use-hosting.ts';
import { Waiting } from './waiting.tsx';

const MOST_LISTED = 8;

export function Claim({ night }: { night: Hosting }): ReactNode {
  const { view, desk } = night;
  const { unclaimed } = useCloseness(view);
  const { verdict, card, reminder } = night.claim!;
  const [isByEye, setByEye] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  // After the dialog has opened, which moves the focus to its first button.
  useEffect(() => box.current?.focus(), []);
  // The next card's serial may have been typed in place of a name.
  const [checked, hasWon] = [card && formatClaimed(card), verdict?.won];
  const isUndecided = view.noCaller ?? view.asked !== undefined;
  useEffect(() => {
    if (!checked || !box.current) return;
    box.current.value = checked;
    // A card that is being marked, or waits for its answers, is not yet done with.
    if (!hasWon && !isUndecided) box.current.select();
  }, [checked, hasWon, isUndecided]);
  return (
    <Dialog
      title={t('web.night.claim.title', { prize: nameOpenPrize(view) })}
      onClose={() => desk.claims.close()}
    >
      <Waiting night={night} />
      {isByEye ? (
        <>
          <p>{adviceByEye(view)}</p>
          {!view.noCaller && (
            <CallBoard format={formatOf(view)} called={view.called} skipped={view.skipped} />
          )}
          {!view.asked && <Award night={night} />}
        </>
      ) : (
        <Form
          parse={({ serial }) => parseClaimed(String(serial))}
          onSubmit={({ serial, partner }) => {
            void desk.claims.check(serial, partner);
            box.current?.select();
          }}
        >
          <FieldRow>
            <Field
              ref={box}
              name="serial"
              label={view.books ? t('web.night.claim.book') : t('web.night.claim.serial')}
              // A telephone's keys have a plus, for a pair.
              inputMode={view.prizes.some(({ twoCards }) => twoCards) ? 'tel' : 'numeric'}
              // A verdict must never stand under another card's serial.
              onChange={() => desk.claims.open()}
            />
            <Button type="submit" tone={verdict ? 'plain' : 'primary'}>
              {t('web.night.claim.check')}
            </Button>
          </FieldRow>
        </Form>
      )}
      <div role="status" className={`stack tight ${styles.verdict}`}>
        {verdict && <Finding night={night} verdict={verdict} />}
        {reminder && <strong>{say(reminder)}</strong>}
      </div>
      {view.asked && (verdict || isByEye) && (
        <MoveForm night={night} play={() => desk.play('reveal')}>
          <Button type="submit" tone="primary" autoFocus>
            {t('web.night.deck.reveal', { count: view.asked.length })}
          </Button>
        </MoveForm>
      )}
      {verdict?.won && <Award night={night} verdict={verdict} />}
      {verdict && <EachPrize view={view} verdict={verdict} />}
      {verdict?.won === false && night.host.hasGivenSeries && desk.may('series') && (
        <Fold
          title={
            view.deck ? t('web.night.series.other-items') : t('web.night.series.other-numbers')
          }
        >
          <CorrectSeries night={night} serial={verdict.serial} />
        </Fold>
      )}
      {!verdict && !isByEye && (
        <>
          <Remark>
            {adviceFor(view)} {unclaimed.length > 0 && listUnclaimed(unclaimed)}
          </Remark>
          <Button tone="quiet" onClick={() => setByEye(true)}>
            {t('web.night.claim.by-eye')}
          </Button>
        </>
      )}
    </Dialog>
  );
}

function adviceByEye({ deck, noCaller }: NightView): string {
  if (noCaller) return t('web.night.uncalled.by-eye-advice');
  return deck ? t('web.night.deck.by-eye-advice') : t('web.night.claim.by-eye-advice');
}

function listUnclaimed(serials: readonly number[]): string {
  const count = serials.length - MOST_LISTED;
  const more = count > 0 && t('web.night.claim.more', { count });
  return t('web.night.claim.unclaimed', {
    serials: list([...serials.slice(0, MOST_LISTED), more]),
  });
}

/** What to type. A book's number is all that it takes, whichever page is in play. */
function adviceFor(view: NightView): string {
  const { page } = view;
  const advice = page
    ? t('web.night.claim.book-advice', { page: namePage(page) })
    : t('web.night.claim.advice', { series: nameSeries(view) });
  return say(
    list([advice, needsPair(view) && t('web.night.claim.pair-advice', { example: '17+18' })], ' '),
  );
}
