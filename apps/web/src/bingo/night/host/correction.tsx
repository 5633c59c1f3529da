import { ballName, formatOf } from '@parlour/engine/internal/bingo';
import {
  CORRECTION_ADVICE,
  CORRECTIONS,
  correctionsOf,
  type CorrectionVerb,
} from '@parlour/client/internal/night';
import { isLike, useDraft } from '@parlour/client/internal/screens';
import { say, t } from '@parlour/messages';
import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Choice, Field, FieldRow, Select } from '../../../ui/form.tsx';
import { Remark } from '../../../ui/panel.tsx';
import styles from './correction.module.css';
import { MoveForm } from './move-form.tsx';
import type { Hosting } from './use-hosting.ts';
import { Waiting } from './waiting.tsx';

/** Until a call is chosen, the list shows the latest. */
const BLANK = { at: '', verb: 'correct' as CorrectionVerb, ball: '' };

/** A correction whose call has gone must not pass to another. */
function fits(stored: unknown, balls: readonly number[]): boolean {
  const { at, verb } = stored as typeof BLANK;
  return Object.hasOwn(CORRECTIONS, verb) && (at === '' || balls.includes(Number(at)));
}

export function Correction({ night, onClose }: { night: Hosting; onClose: () => void }): ReactNode {
  const { view, host, desk } = night;
  const [typed, setTyped] = useDraft(
    `${night.place}/correction-${view.game}`,
    BLANK,
    (stored) => isLike(BLANK, stored) && fits(stored, host.typed),
  );
  const { verb } = typed;
  const ways = correctionsOf(view);
  const { asks } = ways[verb];
  const list = useRef<HTMLSelectElement>(null);
  // After the dialog has opened, which moves the focus to its first button.
  useEffect(() => list.current?.focus(), []);
  const calls = view.called.map(
    (ball, index) =>
      host.typed.includes(ball) && (
        // The number comes first, so that typing it picks the call.
        <option key={ball} value={ball}>
          {view.deck
            ? t('web.night.correct.item-option', {
                face: ballName(formatOf(view), ball),
                call: index + 1,
              })
            : t('web.night.correct.option', { ball, call: index + 1 })}
        </option>
      ),
  );

  /** A correction that was given up must not turn up in the next. */
  function close(): void {
    setTyped(BLANK);
    onClose();
  }

  return (
    <Dialog title={t('web.night.correct.title')} onClose={close}>
      <Waiting night={night} />
      <MoveForm
        night={night}
        play={({ at, ball = '' }) => desk.correct(verb, Number(at), ball)}
        onDone={close}
      >
        <div className={styles.fields}>
          <Select
            ref={list}
            name="at"
            label={view.deck ? t('web.night.correct.item-entered') : t('web.night.correct.entered')}
            value={typed.at}
            onChange={({ target }) => setTyped({ ...typed, at: target.value })}
          >
            {calls.reverse()}
          </Select>
          <div role="radiogroup" aria-label={t('web.night.correct.fault')}>
            {(Object.keys(CORRECTIONS) as CorrectionVerb[]).map((way) => (
              <Choice
                key={way}
                type="radio"
                name="verb"
                label={say(ways[way].label)}
                checked={way === verb}
                onChange={() => setTyped({ ...typed, verb: way })}
              />
            ))}
          </div>
          <FieldRow>
            {asks && (
              <Field
                name="ball"
                label={say(asks)}
                inputMode={view.deck ? 'text' : 'numeric'}
                required
                value={typed.ball}
                onChange={({ target }) => setTyped({ ...typed, ball: target.value })}
              />
            )}
            <Button type="submit" tone="primary">
              {asks ? t('web.night.correct.correct') : t('web.night.correct.strike')}
            </Button>
          </FieldRow>
        </div>
        <Remark>{say(CORRECTION_ADVICE)}</Remark>
      </MoveForm>
    </Dialog>
  );
}
