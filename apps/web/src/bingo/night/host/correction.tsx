import { correctingMove } from '@parlour/engine/internal/night';
import {
  CORRECTION_ADVICE,
  CORRECTIONS,
  type CorrectionVerb,
} from '@parlour/client/internal/night';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Dialog } from '../../../ui/dialog.tsx';
import { Choice, Field, FieldRow, Select } from '../../../ui/form.tsx';
import { Remark } from '../../../ui/panel.tsx';
import { MoveForm } from './move-form.tsx';
import type { Hosting } from './use-hosting.ts';

export function Correction({ night, onClose }: { night: Hosting; onClose: () => void }): ReactNode {
  const { view, host, desk } = night;
  const [verb, setVerb] = useState<CorrectionVerb>('correct');
  const { asks } = CORRECTIONS[verb];
  const list = useRef<HTMLSelectElement>(null);
  // After the dialog has opened, which moves the focus to its first button.
  useEffect(() => list.current?.focus(), []);
  const calls = view.called.map(
    (ball, index) =>
      host.typed.includes(ball) && (
        // The number comes first, so that typing it picks the call.
        <option key={ball} value={ball}>
          {ball}, call {index + 1}
        </option>
      ),
  );
  return (
    <Dialog title="Correct a call" onClose={onClose}>
      <MoveForm
        night={night}
        play={({ at, ball = '' }) => desk.play(correctingMove(verb, Number(at), ball))}
        onDone={onClose}
      >
        <Select ref={list} name="at" label="The ball as it was entered">
          {calls.reverse()}
        </Select>
        <div role="radiogroup" aria-label="What was wrong">
          {(Object.keys(CORRECTIONS) as CorrectionVerb[]).map((way) => (
            <Choice
              key={way}
              type="radio"
              name="verb"
              label={CORRECTIONS[way].label}
              checked={way === verb}
              onChange={() => setVerb(way)}
            />
          ))}
        </div>
        <FieldRow>
          {asks && <Field name="ball" label={asks} inputMode="numeric" required />}
          <Button type="submit" tone="primary">
            {asks ? 'Correct it' : 'Strike it out'}
          </Button>
        </FieldRow>
        <Remark>{CORRECTION_ADVICE}</Remark>
      </MoveForm>
    </Dialog>
  );
}
