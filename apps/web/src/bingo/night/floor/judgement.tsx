import { ok, type Result } from '@parlour/engine';
import { parseSerial } from '@parlour/engine/internal/bingo';
import {
  describeVerdict,
  formatClaimed,
  judgeClaim,
  nightMove,
  parseClaimed,
  unawardedOf,
  winningMove,
  type NightView,
  type Shown,
  type Verdict,
} from '@parlour/engine/internal/night';
import type { GameClient } from '@parlour/client';
import { UNREACHABLE } from '@parlour/client/internal/rooms';
import { useDraft, useRefusal } from '@parlour/client/internal/screens';
import { useSnapshot } from '@parlour/client/react';
import { say, t } from '@parlour/messages';
import { useRef, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Field, FieldRow, Form } from '../../../ui/form.tsx';
import { Refusal } from '../../../ui/refusal.tsx';
import { ClaimedCard } from '../claimed-card.tsx';
import styles from './floor.module.css';

interface JudgementProps {
  night: GameClient<NightView>;
  /** How the names of this night's drafts begin. */
  place: string;
  card: Shown;
}

/** The verdict on a card, which follows the night, and what a checker may do about it. */
export function Judgement({ night, place, card: given }: JudgementProps): ReactNode {
  const { view } = useSnapshot(night);
  const { serial } = given;
  const here = `${place}/floor-${view.game}-${serial}`;
  const [second, setSecond] = useDraft(`${here}/second`, 0);
  const card = second ? { serial, partner: second } : given;
  const verdict = judgeClaim(view, serial, card.partner);
  const isDue = verdict.won && unawardedOf(view, verdict).length > 0;
  const isShown = view.shown?.serial === serial;
  const [problem, report] = useRefusal(view);
  const isBusy = useRef(false);

  async function play(move: string): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    const played = await night.play(move);
    isBusy.current = false;
    // The band names a press that got no answer.
    report(!played.ok && played.problem.code === UNREACHABLE ? undefined : played);
  }

  function readSecond(text: unknown): Result<Shown> {
    const partner = parseSerial(text);
    return partner.ok ? parseClaimed(formatClaimed({ serial, partner: partner.value })) : partner;
  }

  return (
    <>
      <p role="status" className={styles.verdict} data-won={verdict.won || undefined}>
        <strong className="lead">{headlineOf(verdict, isDue)}</strong>{' '}
        {say(describeVerdict(verdict))}
      </p>
      {wantsSecond(verdict) && (
        <Form
          parse={({ partner }) => readSecond(partner)}
          onSubmit={({ partner }) => setSecond(partner!)}
        >
          <FieldRow>
            <Field name="partner" label={t('web.floor.second-card')} inputMode="numeric" />
            <Button type="submit">{t('web.floor.check-pair')}</Button>
          </FieldRow>
        </Form>
      )}
      <div className={styles.card} data-strip={verdict.card.rows.length < 5 || undefined}>
        <ClaimedCard view={view} verdict={verdict} />
      </div>
      <Form
        draft={here}
        keepsDraft
        parse={({ name }) => ok(winningMove(card, String(name).trim()))}
        onSubmit={(move) => void play(move)}
      >
        {isDue && (
          <Field
            name="name"
            label={t('web.night.claim.name')}
            placeholder={t('web.night.claim.name-optional')}
          />
        )}
        {view.status !== 'ended' && (
          <ButtonRow pinned>
            {isDue && (
              <Button type="submit" tone="primary">
                {verdict.displaces ? t('web.night.claim.award-instead') : t('web.floor.award')}
              </Button>
            )}
            <Button
              icon="screen"
              aria-pressed={isShown}
              onClick={() => void play(nightMove('show', isShown ? '' : formatClaimed(card)))}
            >
              {t('web.floor.show')}
            </Button>
          </ButtonRow>
        )}
      </Form>
      {problem && <Refusal>{problem}</Refusal>}
    </>
  );
}

function headlineOf({ won }: Verdict, isDue: boolean): string {
  if (!won) return t('web.night.claim.no-win');
  return isDue ? t('web.night.bingo') : t('web.floor.awarded');
}

/** Whether the card is complete for a prize that needs two, and has no good second one yet. */
function wantsSecond(verdict: Verdict): boolean {
  return (verdict.prizes ?? [verdict]).some(
    ({ objection }) => objection && (objection.why === 'needs-partner' || 'partner' in objection),
  );
}
