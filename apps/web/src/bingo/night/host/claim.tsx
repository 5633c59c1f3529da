import { FORMATS, formatSeries, parseSerial } from '@parlour/engine/internal/bingo';
import {
  describeVerdict,
  nameOpenPrize,
  winOf,
  type Verdict,
} from '@parlour/engine/internal/night';
import { list, say, t } from '@parlour/messages';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Field, FieldRow, Form } from '../../../ui/form.tsx';
import { Fold, Remark } from '../../../ui/panel.tsx';
import { CallBoard } from '../../board.tsx';
import { ClaimedCard } from '../claimed-card.tsx';
import styles from './claim.module.css';
import { CorrectSeries } from './correct-series.tsx';
import { MoveForm } from './move-form.tsx';
import { useCloseness } from './use-closeness.ts';
import type { Hosting } from './use-hosting.ts';
import { Waiting } from './waiting.tsx';

const MOST_LISTED = 8;

export function Claim({ night }: { night: Hosting }): ReactNode {
  const { view, desk } = night;
  const { unclaimed } = useCloseness(view);
  const { verdict, reminder } = night.claim!;
  const [isByEye, setByEye] = useState(false);
  const box = useRef<HTMLInputElement>(null);
  // After the dialog has opened, which moves the focus to its first button.
  useEffect(() => box.current?.focus(), []);
  // The next card's serial may have been typed in place of a name.
  const [checked, hasWon] = [verdict?.serial, verdict?.won];
  useEffect(() => {
    if (!checked || !box.current) return;
    box.current.value = String(checked);
    if (!hasWon) box.current.select();
  }, [checked, hasWon]);
  return (
    <Dialog
      title={t('web.night.claim.title', { prize: nameOpenPrize(view) })}
      onClose={() => desk.closeClaim()}
    >
      <Waiting night={night} />
      {isByEye ? (
        <>
          <p>{t('web.night.claim.by-eye-advice')}</p>
          <CallBoard format={FORMATS[view.format]} called={view.called} />
          <Award night={night} />
        </>
      ) : (
        <Form
          parse={({ serial }) => parseSerial(serial)}
          onSubmit={(serial) => {
            void desk.check(serial);
            box.current?.select();
          }}
        >
          <FieldRow>
            <Field
              ref={box}
              name="serial"
              label={t('web.night.claim.serial')}
              inputMode="numeric"
              // A verdict must never stand under another card's serial.
              onChange={() => desk.openClaim()}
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
      {verdict?.won && <Award night={night} verdict={verdict} />}
      {verdict?.won === false && night.host.hasGivenSeries && desk.may('series') && (
        <Fold title={t('web.night.series.other-numbers')}>
          <CorrectSeries night={night} serial={verdict.serial} />
        </Fold>
      )}
      {!verdict && !isByEye && (
        <>
          <Remark>
            {t('web.night.claim.advice', { series: formatSeries(view.series) })}{' '}
            {unclaimed.length > 0 && listUnclaimed(unclaimed)}
          </Remark>
          <Button tone="quiet" onClick={() => setByEye(true)}>
            {t('web.night.claim.by-eye')}
          </Button>
        </>
      )}
    </Dialog>
  );
}

function listUnclaimed(serials: readonly number[]): string {
  const count = serials.length - MOST_LISTED;
  const more = count > 0 && t('web.night.claim.more', { count });
  return t('web.night.claim.unclaimed', {
    serials: list([...serials.slice(0, MOST_LISTED), more]),
  });
}

function Finding({
  night: { view, desk },
  verdict,
}: {
  night: Hosting;
  verdict: Verdict;
}): ReactNode {
  const { serial, format } = verdict;
  const isShown = view.shown?.serial === serial;
  return (
    <>
      <p className="well" data-won={verdict.won || undefined}>
        <strong className="lead">
          {verdict.won ? t('web.night.bingo') : t('web.night.claim.no-win')}
        </strong>{' '}
        {say(describeVerdict(verdict))}
      </p>
      <Remark>
        {t('web.night.claim.card', {
          format: FORMATS[format].name,
          series: formatSeries(view.series),
        })}
      </Remark>
      <div className={styles.card} data-strip={FORMATS[view.format].strip}>
        <ClaimedCard view={view} verdict={verdict} />
      </div>
      <Button icon="screen" aria-pressed={isShown} onClick={() => void desk.toggleShown()}>
        {t('web.night.claim.show')}
      </Button>
    </>
  );
}

interface AwardProps {
  night: Hosting;
  /** None for a card from elsewhere. */
  verdict?: Verdict;
}

function Award({ night, verdict }: AwardProps): ReactNode {
  const serial = verdict?.serial;
  const earlier = serial === undefined ? undefined : winOf(night.view, serial);
  // A name that was typed for one win must not turn up on another.
  const field = `name-${night.view.game}-${night.view.prize}-${serial ?? 'by-eye'}`;
  return (
    <MoveForm
      night={night}
      draft={`${night.place}/winner`}
      play={(fields) => night.desk.award(fields[field]!)}
    >
      <FieldRow>
        <Field
          name={field}
          label={t('web.night.claim.name')}
          placeholder={t('web.night.claim.name-optional')}
          defaultValue={earlier?.name}
          // For a card from elsewhere, a phone's keyboard would cover the board.
          autoFocus={verdict !== undefined}
        />
        <Button type="submit" tone="primary">
          {earlier
            ? t('web.night.claim.save-name')
            : verdict?.displaces
              ? t('web.night.claim.award-instead')
              : t('web.night.claim.award')}
        </Button>
      </FieldRow>
    </MoveForm>
  );
}
