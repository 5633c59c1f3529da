import { FORMATS, formatSeries, parseSerial } from '@parlour/engine/internal/bingo';
import { winOf, type Verdict } from '@parlour/engine/internal/night';
import { listed } from '@parlour/engine/internal/shared';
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
import type { Hosting } from './use-hosting.ts';
import { Waiting } from './waiting.tsx';

const MOST_LISTED = 8;

interface ClaimProps {
  night: Hosting;
  /** The cards in play that have the pattern and have not been awarded. */
  unclaimed: readonly number[];
}

export function Claim({ night, unclaimed }: ClaimProps): ReactNode {
  const { view, desk } = night;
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
  const more = unclaimed.length - MOST_LISTED;
  return (
    <Dialog
      title={`Check a claim: ${view.prizes[view.prize]!.title}`}
      onClose={() => desk.closeClaim()}
    >
      <Waiting night={night} />
      {isByEye ? (
        <>
          <p>
            Parlour cannot rebuild a card that it did not print. Have its numbers read out, and
            compare them with the board.
          </p>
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
              label="Serial on the card"
              inputMode="numeric"
              // A verdict must never stand under another card's serial.
              onChange={() => desk.openClaim()}
            />
            <Button type="submit" tone={verdict ? 'plain' : 'primary'}>
              Check
            </Button>
          </FieldRow>
        </Form>
      )}
      <div role="status" className={`stack tight ${styles.verdict}`}>
        {verdict && <Finding night={night} verdict={verdict} />}
        {reminder && <strong>{reminder}</strong>}
      </div>
      {verdict?.won && <Award night={night} verdict={verdict} />}
      {verdict?.won === false && night.host.hasGivenSeries && (
        <Fold title="Other numbers on paper?">
          <CorrectSeries night={night} serial={verdict.serial} />
        </Fold>
      )}
      {!verdict && !isByEye && (
        <>
          <Remark>
            The serial is the card's “No.” It should also say series {formatSeries(view.series)}.
            {unclaimed.length > 0 &&
              ` Complete and unclaimed: ${listed([...unclaimed.slice(0, MOST_LISTED), ...(more > 0 ? [`${more} more`] : [])])}.`}
          </Remark>
          <Button tone="quiet" onClick={() => setByEye(true)}>
            A card from elsewhere
          </Button>
        </>
      )}
    </Dialog>
  );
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
        <strong className="lead">{verdict.won ? 'Bingo!' : 'No win.'}</strong> {verdict.message}
      </p>
      <Remark>
        {FORMATS[format].title}, series {formatSeries(view.series)}
      </Remark>
      <div className={styles.card} data-format={view.format}>
        <ClaimedCard view={view} verdict={verdict} />
      </div>
      <Button icon="screen" aria-pressed={isShown} onClick={() => void desk.toggleShown()}>
        Show on the projector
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
          label="Winner's name"
          placeholder="Optional"
          defaultValue={earlier?.name}
          // For a card from elsewhere, a phone's keyboard would cover the board.
          autoFocus={verdict !== undefined}
        />
        <Button type="submit" tone="primary">
          {earlier ? 'Save the name' : verdict?.displaces ? 'Award it instead' : 'Award the prize'}
        </Button>
      </FieldRow>
    </MoveForm>
  );
}
