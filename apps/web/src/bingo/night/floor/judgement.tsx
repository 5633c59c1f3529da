import { ok, type Result } from '@parlour/engine';
import { formatOf, parseSerial } from '@parlour/engine/internal/bingo';
import {
  formatClaimed,
  judgeClaim,
  judgeMarks,
  nightMove,
  parseClaimed,
  unawardedOf,
  winningMove,
  winOf,
  type NightView,
  type Shown,
  type Verdict,
} from '@parlour/engine/internal/night';
import type { GameClient } from '@parlour/client';
import { unsoldCardOf } from '@parlour/client/internal/night';
import { useDraft } from '@parlour/client/internal/screens';
import { useSnapshot } from '@parlour/client/react';
import { t } from '@parlour/messages';
import { useRef, type ReactNode } from 'react';
import { usePlay } from '../../../rooms/use-play.ts';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Field, FieldRow, Form } from '../../../ui/form.tsx';
import { Remark } from '../../../ui/panel.tsx';
import { Refusal } from '../../../ui/refusal.tsx';
import { ClaimedCard, partnerOf } from '../claimed-card.tsx';
import { EachPrize, VerdictLine } from '../verdict.tsx';
import styles from './floor.module.css';

const NO_MARKS: readonly number[] = [];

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
  // Only a card that came alone has its second one remembered, so a typed pair is judged as typed.
  const [second, setSecond] = useDraft(given.partner ? undefined : `${here}/second`, 0);
  const card = second ? { serial, partner: second } : given;
  const [tapped, setTapped] = useDraft<readonly number[]>(`${here}/marks-${view.prize}`, NO_MARKS);
  const sent = view.shouts?.find((claim) => claim.serial === serial)?.marks;
  const marks = view.noCaller && (sent ?? tapped);
  const verdict = marks ? judgeMarks(view, serial, marks) : judgeClaim(view, serial, card.partner);
  const isDue =
    verdict.won && (marks ? !winOf(view, serial) : unawardedOf(view, verdict).length > 0);
  const isShown = view.shown?.serial === serial;
  const [send, problem] = usePlay(night);
  // A press that is repeated while it waits counts once. Any other takes its turn.
  const waiting = useRef(new Set<string>());

  async function play(move: string): Promise<void> {
    if (waiting.current.has(move)) return;
    waiting.current.add(move);
    await send(move);
    waiting.current.delete(move);
  }

  function toggle(ball: number): void {
    setTapped((old) => (old.includes(ball) ? old.filter((one) => one !== ball) : [...old, ball]));
  }

  function moveToAward(name: string): string {
    return marks ? nightMove('accept', serial, marks.join(), name) : winningMove(card, name);
  }

  function readSecond(text: unknown): Result<Shown> {
    const partner = parseSerial(text);
    return partner.ok ? parseClaimed(formatClaimed({ serial, partner: partner.value })) : partner;
  }

  return (
    <>
      <div role="status" className="stack tight">
        <VerdictLine
          view={view}
          verdict={verdict}
          cheer={isDue ? undefined : t('web.floor.awarded')}
        />
        {marks && !verdict.won && <Remark>{t('web.night.uncalled.tap')}</Remark>}
        {unsoldCardOf(view, verdict) && <Remark>{t('web.night.claim.ask-door')}</Remark>}
      </div>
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
      <Form
        draft={here}
        keepsDraft
        parse={({ name }) => ok(moveToAward(String(name).trim()))}
        onSubmit={(move) => void play(move)}
      >
        <div
          className={styles.card}
          data-strip={formatOf(view).strip}
          data-pair={partnerOf(verdict)}
        >
          <ClaimedCard view={view} verdict={verdict} onDaub={marks && !sent ? toggle : undefined} />
        </div>
        <EachPrize view={view} verdict={verdict} />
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
            {sent && (
              <Button onClick={() => void play(nightMove('decline', serial))}>
                {t('web.night.uncalled.decline')}
              </Button>
            )}
            {!marks && (
              <Button
                icon="screen"
                aria-pressed={isShown}
                onClick={() => void play(nightMove('show', isShown ? '' : formatClaimed(card)))}
              >
                {t('web.floor.show')}
              </Button>
            )}
          </ButtonRow>
        )}
      </Form>
      {problem && <Refusal>{problem}</Refusal>}
    </>
  );
}

/** Whether the card is complete for a prize that needs two, and has no good second one yet. */
function wantsSecond(verdict: Verdict): boolean {
  return (verdict.prizes ?? [verdict]).some(
    ({ objection }) => objection && (objection.why === 'needs-partner' || 'partner' in objection),
  );
}
