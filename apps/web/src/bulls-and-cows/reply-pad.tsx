import { isReplyKey, parseTypedReply } from '@parlour/client/internal/bulls-and-cows';
import { checkReply, type Reply, type Rules } from '@parlour/engine/internal/bulls-and-cows';
import { counted } from '@parlour/engine/internal/shared';
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { isOnControl, useKeys } from '../ui/use-keys.ts';
import { EntryLine } from './entry.tsx';
import styles from './reply-pad.module.css';
import { Peg } from './reply.tsx';

const KINDS = [
  { field: 'bulls', peg: 'bull', label: 'Bulls' },
  { field: 'cows', peg: 'cow', label: 'Cows' },
] as const;

interface ReplyPadProps {
  rules: Rules;
  prompt: string;
  /** Why the last reply was not taken, if the cause lies elsewhere. */
  refusal?: string | undefined;
  initial?: Reply | undefined;
  /** The label of the button that submits. */
  action: string;
  onReply: (reply: Reply) => void;
  onBack?: () => void;
}

/** Takes the keypad's place to ask for a reply. It can be typed too, as `12`, `1S2B` or `+1-2`. */
export function ReplyPad(props: ReplyPadProps): ReactNode {
  const { rules, prompt, refusal, initial, action, onReply, onBack } = props;
  const [reply, setReply] = useState<Partial<Reply>>(initial ?? {});
  const [typed, setTyped] = useState('');
  const [mistake, setMistake] = useState<string>();
  const pad = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => pad.current?.focus(), []);

  function show(next: Partial<Reply>, keys: string): void {
    setReply(next);
    setTyped(keys);
    setMistake(undefined);
  }

  // A digit typed after a tap on the bulls is the cows.
  const choose = (field: keyof Reply, count: number): void =>
    show({ ...reply, [field]: count }, field === 'bulls' ? String(count) : '');

  function type(keys: string): void {
    const whole = parseTypedReply(rules, keys);
    const [bulls, cows] = keys.match(/\d/g)?.map(Number) ?? [];
    const tappedCows = reply.bulls === undefined ? reply.cows : undefined;
    show(whole.ok ? whole.value : { bulls, cows: cows ?? tappedCows }, keys);
  }

  /** Takes back the cows and then the bulls, however they were chosen. */
  function erase(): void {
    if (/\d.*\d/.test(typed)) return type(typed.replace(/\d\D*$/, ''));
    const bulls = reply.cows === undefined ? undefined : reply.bulls;
    show({ bulls }, String(bulls ?? ''));
  }

  function submit(): void {
    const { bulls, cows } = reply;
    if (bulls === undefined || cows === undefined) {
      return setMistake(`Choose the number of ${bulls === undefined ? 'bulls' : 'cows'}.`);
    }
    const checked = /\d.*\d/.test(typed)
      ? parseTypedReply(rules, typed)
      : checkReply(rules, { bulls, cows });
    setTyped('');
    if (checked.ok) onReply(checked.value);
    else setMistake(checked.problem.message);
  }

  useKeys((event) => {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (isReplyKey(typed, key)) type(typed + key);
    else if (key === 'Backspace') erase();
    else if (key === 'Enter' && !isOnControl(event)) submit();
    else if (key === 'Escape') onBack?.();
    // The stroke of "1/2" would open Firefox's search.
    else if (key !== '/') return;
    event.preventDefault();
    pad.current?.focus();
  });

  return (
    <>
      <EntryLine mistake={mistake ?? refusal}>{prompt}</EntryLine>
      <div
        ref={pad}
        role="group"
        aria-label={prompt}
        tabIndex={-1}
        className={styles.pad}
        // A clicked key that took the focus would be pressed again by Enter.
        onMouseDown={(event) => event.preventDefault()}
      >
        {KINDS.map(({ field, peg, label }) => (
          <div key={field} className={styles.kind}>
            <span>
              <Peg kind={peg} /> {label}
            </span>
            <div>
              {Array.from({ length: rules.length + 1 }, (_, count) => (
                <Button
                  key={count}
                  aria-label={counted(count, peg)}
                  aria-pressed={reply[field] === count}
                  onClick={() => choose(field, count)}
                >
                  {String(count)}
                </Button>
              ))}
            </div>
          </div>
        ))}
        <div className={styles.actions}>
          {onBack && (
            <Button icon="back" onClick={onBack}>
              Back
            </Button>
          )}
          <Button tone="primary" onClick={submit}>
            {action}
          </Button>
        </div>
      </div>
    </>
  );
}
