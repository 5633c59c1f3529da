import { isSpelt, type Race } from '@parlour/client/internal/bingo';
import { t } from '@parlour/messages';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { isOnControl, isShortcut, useKeys } from '../../ui/use-keys.ts';
import styles from './controls.module.css';

type Press = Pick<KeyboardEvent, 'key' | 'altKey' | 'ctrlKey' | 'metaKey' | 'preventDefault'>;

export function Controls({ race }: { race: Race }): ReactNode {
  const { phase, go } = race;
  const isAtRest = phase === 'ready' || phase === 'paused';
  const box = useRef<HTMLDivElement>(null);
  const wasAtRest = useRef(isAtRest);
  useEffect(() => {
    // The control that was pressed has gone, and would take the keyboard's place with it.
    const isLost = wasAtRest.current !== isAtRest && document.activeElement === document.body;
    wasAtRest.current = isAtRest;
    if (!isLost) return;
    // eslint-disable-next-line no-restricted-syntax -- It is a selector.
    const controls = box.current!.querySelectorAll<HTMLElement>('input, button');
    [...controls].find((control) => control.offsetWidth > 0)?.focus({ preventScroll: true });
  }, [isAtRest]);
  useKeys((event) => {
    if (!isAtRest || event.key !== ' ' || isOnControl(event)) return;
    event.preventDefault();
    void go();
  });

  return (
    <div ref={box} className={styles.controls}>
      {isAtRest ? (
        <Button tone="primary" icon="play" onClick={() => void go()}>
          {phase === 'ready' ? t('web.race.start') : t('web.race.resume')}
        </Button>
      ) : (
        <Running race={race} />
      )}
    </div>
  );
}

function Running({ race }: { race: Race }): ReactNode {
  const { view, pause, hurry, markTyped, callBingo } = race;
  const [typed, setTyped] = useState('');
  const input = useRef<HTMLInputElement>(null);
  const bingoKeys = isSpelt(view) ? ['!'] : ['b', '!'];

  function takes(press: Press): boolean {
    // Within a phrase, an exclamation mark is only that.
    const isBingo = typed === '' && bingoKeys.includes(press.key.toLowerCase());
    if (isShortcut(press) || !(isBingo || press.key === 'Escape')) return false;
    press.preventDefault();
    if (isBingo) void callBingo();
    else pause();
    return true;
  }
  useKeys((event) => {
    // Wherever the focus is, typing goes to the box.
    if (!takes(event) && !isShortcut(event) && /^\S$/u.test(event.key)) input.current!.focus();
  });

  return (
    <>
      <form
        className={styles.typing}
        onSubmit={(event) => {
          event.preventDefault();
          setTyped('');
          void (typed.trim() ? markTyped(typed) : hurry());
        }}
      >
        <input
          ref={input}
          aria-label={t('web.race.type-label')}
          placeholder={t('web.race.type-hint', { key: bingoKeys[0]!.toUpperCase() })}
          autoComplete="off"
          value={typed}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={takes}
        />
      </form>
      <Button icon="pause" aria-label={t('web.race.pause')} onClick={pause} />
      <Button tone="primary" aria-disabled={view.sitsOut > 0} onClick={() => void callBingo()}>
        {t('web.race.bingo')}
      </Button>
      <Button data-repeats onClick={() => void hurry()}>
        {t('web.race.next')}
      </Button>
    </>
  );
}
