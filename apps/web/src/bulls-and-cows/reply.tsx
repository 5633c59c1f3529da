import { describeReply, type Clue, type Reply } from '@parlour/engine/internal/bulls-and-cows';
import { say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import styles from './reply.module.css';

export function Peg({ kind }: { kind: 'bull' | 'cow' | 'miss' }): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 20 20" className={styles.peg} data-kind={kind}>
      {kind === 'bull' && <path d="M2 1q0 5 5 5h6q5 0 5-5 3 7-2.5 9h-11Q-1 8 2 1" />}
      <circle cx="10" cy="12" r={{ bull: 7, cow: 5.6, miss: 2 }[kind]} />
    </svg>
  );
}

/** A reply as pegs and in words. Bulls come first: a peg's place says nothing about a digit's. */
export function ReplyPegs({ reply, length }: { reply: Reply; length: number }): ReactNode {
  const { bulls, cows } = reply;
  return (
    <span className={styles.reply}>
      <span className={styles.pegs}>
        {Array.from({ length }, (_, place) => (
          <Peg key={place} kind={place < bulls ? 'bull' : place < bulls + cows ? 'cow' : 'miss'} />
        ))}
      </span>
      {say(describeReply(reply))}
    </span>
  );
}

/** A reply as two figures, for where a row of pegs would not fit. */
export function ReplyCounts({ reply }: { reply: Reply }): ReactNode {
  return (
    <>
      <span aria-hidden className={styles.tally}>
        <Peg kind="bull" />
        <span>{reply.bulls}</span>
        <Peg kind="cow" />
        <span>{reply.cows}</span>
      </span>
      <span className="spoken">{say(describeReply(reply))}</span>
    </>
  );
}

export function speakLastClue(clues: readonly Clue[]): string {
  const last = clues.at(-1);
  if (!last) return '';
  const digits = [...last.guess].join(' ');
  return `${t('web.bulls.last-clue', { turn: clues.length, digits, reply: describeReply(last) })} `;
}
