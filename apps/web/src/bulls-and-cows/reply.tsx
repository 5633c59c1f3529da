import { nameCode, type Colours } from '@parlour/client/internal/bulls-and-cows';
import { describeReply, type Clue, type Reply } from '@parlour/engine/internal/bulls-and-cows';
import { say, t } from '@parlour/messages';
import type { CSSProperties, ReactNode } from 'react';
import type { InColours } from './code.tsx';
import styles from './reply.module.css';

type Kind = 'bull' | 'cow' | 'miss';

/** A bull or a cow. Among colours it is the board game's key peg, black or white. */
export function Peg({ kind, colours }: InColours & { kind: Kind }): ReactNode {
  if (colours) return <span className={styles.key} data-kind={kind} />;
  return (
    <svg aria-hidden viewBox="0 0 20 20" className={styles.peg} data-kind={kind}>
      {kind === 'bull' && <path d="M2 1q0 5 5 5h6q5 0 5-5 3 7-2.5 9h-11Q-1 8 2 1" />}
      <circle cx="10" cy="12" r={{ bull: 7, cow: 5.6, miss: 2 }[kind]} />
    </svg>
  );
}

interface ReplyPegsProps extends InColours {
  reply: Reply;
  length: number;
}

/** A reply as pegs and in words. Bulls come first: a peg's place says nothing about a digit's. */
export function ReplyPegs({ reply, length, colours }: ReplyPegsProps): ReactNode {
  const { bulls, cows } = reply;
  const words = say(describeReply(reply));
  const pegs = Array.from({ length }, (_, place) => (
    <Peg
      key={place}
      kind={place < bulls ? 'bull' : place < bulls + cows ? 'cow' : 'miss'}
      colours={colours}
    />
  ));
  if (!colours) {
    return (
      <span className={styles.reply}>
        <span className={styles.pegs}>{pegs}</span>
        {words}
      </span>
    );
  }
  const size = { '--columns': Math.ceil(length / 2) };
  return (
    <span className={styles.keyed}>
      <span className={styles.plate} style={size as CSSProperties}>
        {pegs}
      </span>
      <span data-words>{words.replace(', ', ',\n')}</span>
    </span>
  );
}

/** A reply as two figures, for where a row of pegs would not fit. */
export function ReplyCounts({ reply, colours }: InColours & { reply: Reply }): ReactNode {
  return (
    <>
      <span aria-hidden className={styles.tally}>
        <Peg kind="bull" colours={colours} />
        <span>{reply.bulls}</span>
        <Peg kind="cow" colours={colours} />
        <span>{reply.cows}</span>
      </span>
      <span className="spoken">{say(describeReply(reply))}</span>
    </>
  );
}

export function speakLastClue(clues: readonly Clue[], colours?: Colours): string {
  const last = clues.at(-1);
  if (!last) return '';
  const digits = colours ? nameCode(colours, last.guess) : [...last.guess].join(' ');
  return `${t('web.bulls.last-clue', { turn: clues.length, digits, reply: describeReply(last) })} `;
}
