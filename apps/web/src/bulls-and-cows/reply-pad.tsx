import { useReplyEntry, type CodeEntry } from '@parlour/client/internal/bulls-and-cows';
import type { Reply } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { isOnControl, isShortcut, useKeys } from '../ui/use-keys.ts';
import { EntryLine } from './entry.tsx';
import styles from './reply-pad.module.css';
import { Peg } from './reply.tsx';

const KINDS = [
  { field: 'bulls', peg: 'bull', label: t('web.bulls.pad.bulls') },
  { field: 'cows', peg: 'cow', label: t('web.bulls.pad.cows') },
] as const;

interface ReplyPadProps {
  /** Names the draft of this one reply. */
  id: string;
  entry: CodeEntry;
  prompt: string;
  initial?: Reply | undefined;
  action: string;
  onReply: (reply: Reply) => unknown;
  onBack?: () => void;
}

/** Takes the keypad's place to ask for a reply. It can be typed too, as `12`, `1S2B` or `+1-2`. */
export function ReplyPad(props: ReplyPadProps): ReactNode {
  const { id, entry, prompt, initial, action, onReply, onBack } = props;
  const reply = useReplyEntry(entry, initial, id);
  const pad = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => pad.current?.focus(), []);

  function submit(): void {
    const given = reply.finish();
    if (!given) return;
    reply.reset();
    onReply(given);
  }

  useKeys((event) => {
    const { key } = event;
    if (isShortcut(event)) return;
    if (reply.takes(key)) reply.press(key);
    else if (key === 'Backspace') reply.erase();
    else if (key === 'Enter' && !isOnControl(event)) submit();
    else if (key === 'Escape') onBack?.();
    // The stroke of "1/2" would open Firefox's search.
    else if (key !== '/') return;
    event.preventDefault();
    pad.current?.focus();
  });

  return (
    <>
      <EntryLine mistake={entry.mistake}>{prompt}</EntryLine>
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
              <Peg kind={peg} colours={entry.colours} /> {label}
            </span>
            <div>
              {Array.from({ length: entry.rules.length + 1 }, (_, count) => (
                <Button
                  key={count}
                  aria-label={t('web.bulls.pad.count', { peg, count })}
                  aria-pressed={reply[field] === count}
                  onClick={() => reply.choose(field, count)}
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
              {t('web.bulls.pad.back')}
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
