import { useDraft, useRefusal } from '@parlour/client/internal/screens';
import { t } from '@parlour/messages';
import { useId, useRef, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { Field, FieldRow } from '../../../ui/field.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { isShortcut, useKeys } from '../../../ui/use-keys.ts';
import { buttonInField, openClaimOnC } from '../clicker.ts';
import styles from './drum.module.css';
import type { Hosting } from './use-hosting.ts';

export function Drum({ night, children }: { night: Hosting; children: ReactNode }): ReactNode {
  const [typed, setTyped] = useDraft(`${night.place}/ball-${night.view.game}`, '');
  const [refusal, report] = useRefusal(night.view);
  const { deck, isQuiz, asked, called } = night.view;
  const faces = useId();
  const box = useRef<HTMLInputElement>(null);

  // A claim or a new prize takes the focus away, and the next ball must not be typed into nothing.
  useKeys((event) => {
    const isTyping = (deck ? /^[^c ]$/iu : /^\d$/).test(event.key) && !isShortcut(event);
    if (isTyping) box.current?.focus();
  });

  async function enter(): Promise<void> {
    // A bare `call` would draw a ball of Parlour's own.
    if (typed.trim() === '') return asked && night.desk.press('reveal');
    // Cleared at once, so that the next ball can be typed while this one is saved.
    setTyped('');
    const played = await night.desk.enter(typed);
    // A phrase is long to type again.
    if (deck && !played.ok) setTyped((next) => next || typed);
    report(played.ok || night.desk.isAnnounced(played.problem) ? undefined : played);
  }

  function hear(event: KeyboardEvent): void {
    if (!deck) openClaimOnC(night.desk, event);
    // These choose among the items that match.
    else if (typed !== '' && /^Arrow(Up|Down)$/.test(event.key)) return;
    const button = buttonInField(event, typed);
    if (!button) return;
    event.preventDefault();
    if (event.repeat) return;
    void (button === 'forward' && typed.trim() !== '' ? enter() : night.desk.click(button));
  }

  return (
    <form
      className={deck ? `stack ${styles.slip}` : 'stack'}
      onClick={() => box.current?.focus()}
      onSubmit={(event) => {
        event.preventDefault();
        void enter();
      }}
    >
      <FieldRow>
        <Field
          ref={box}
          label={deck ? t('web.night.deck.slip') : t('web.night.drum.ball')}
          {...(deck
            ? { list: faces, placeholder: t('web.night.deck.slip-example') }
            : { inputMode: 'numeric' })}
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
      {deck && !isQuiz && (
        <datalist id={faces}>
          {deck.items.map(
            ({ face }, at) => !called.includes(at + 1) && <option key={at} value={face} />,
          )}
        </datalist>
      )}
      {refusal && <Notice>{refusal}</Notice>}
    </form>
  );
}
