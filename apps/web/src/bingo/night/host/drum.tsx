import { nightMove } from '@parlour/engine/internal/night';
import { useDraft, useRefusal } from '@parlour/client/internal/screens';
import { t } from '@parlour/messages';
import { useRef, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Field, FieldRow } from '../../../ui/form.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { useKeys } from '../../../ui/use-keys.ts';
import { buttonInField, openClaimOnC } from '../clicker.ts';
import type { Hosting } from './use-hosting.ts';

export function Drum({ night, children }: { night: Hosting; children: ReactNode }): ReactNode {
  const [typed, setTyped] = useDraft(`${night.place}/ball-${night.view.game}`, '');
  const [refusal, report] = useRefusal(night.view);
  const box = useRef<HTMLInputElement>(null);

  // A claim or a new prize takes the focus away, and the next ball must not be typed into nothing.
  useKeys(({ key }) => /^\d$/.test(key) && box.current?.focus());

  async function enter(): Promise<void> {
    // A bare `call` would draw a ball of Parlour's own.
    if (typed.trim() === '') return;
    // Cleared at once, so that the next ball can be typed while this one is saved.
    setTyped('');
    const played = await night.desk.play(nightMove('call', typed.trim()));
    report(played.ok || night.desk.isAnnounced(played.problem) ? undefined : played);
  }

  function hear(event: KeyboardEvent): void {
    openClaimOnC(night.desk, event);
    const button = buttonInField(event, typed);
    if (!button) return;
    event.preventDefault();
    if (event.repeat) return;
    void (button === 'forward' && typed.trim() !== '' ? enter() : night.desk.click(button));
  }

  return (
    <form
      className="stack"
      onClick={() => box.current?.focus()}
      onSubmit={(event) => {
        event.preventDefault();
        void enter();
      }}
    >
      <FieldRow>
        <Field
          ref={box}
          label={t('web.night.drum.ball')}
          inputMode="numeric"
          autoFocus
          value={typed}
          onKeyDown={({ nativeEvent }) => hear(nativeEvent)}
          onChange={({ target }) => setTyped(target.value)}
        />
        <Button type="submit" tone="primary">
          {t('web.night.drum.enter')}
        </Button>
        {children}
      </FieldRow>
      {refusal && <Notice>{refusal}</Notice>}
    </form>
  );
}
