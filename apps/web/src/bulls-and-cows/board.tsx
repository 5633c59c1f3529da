import type { BullsView } from '@parlour/engine/bulls-and-cows/game';
import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import { Tiles } from '../ui/tiles.tsx';
import styles from './board.module.css';
import { ReplyPegs } from './reply.tsx';

/** A longer code takes the whole row, and its reply goes underneath. */
const LONGEST_BESIDE_REPLY = 5;

/** The secret, face down until the end, over every clue so far. `children` is the next row. */
export function Board({ view, children }: { view: BullsView; children: ReactNode }): ReactNode {
  const { rules, clues, notes, secret, status } = view;
  const rows = useRef<HTMLDivElement>(null);
  useEffect(() => {
    rows.current?.scrollTo({ top: rows.current.scrollHeight });
  }, [clues.length, status]);

  return (
    <div
      className={styles.board}
      data-long={rules.length > LONGEST_BESIDE_REPLY || undefined}
      style={{ '--length': rules.length } as CSSProperties}
    >
      <div className={`${styles.row} ${styles.secret}`}>
        {secret ? (
          <Tiles key="shown" text={secret} look="won" turning />
        ) : (
          <Tiles text={'?'.repeat(rules.length)} look="hidden" />
        )}
        <span className={styles.caption}>
          The secret<span className="spoken"> is {secret ?? 'hidden'}</span>
        </span>
      </div>
      <div ref={rows} role="group" aria-label="Guesses" tabIndex={0} className={styles.rows}>
        <ol>
          {clues.map((clue, index) => {
            const isAnswer = clue.guess === secret;
            return (
              <li key={index} className={styles.row} data-turn={index + 1}>
                <span className="spoken">{clue.guess}: </span>
                <Tiles
                  text={clue.guess}
                  look={isAnswer ? 'won' : 'plain'}
                  marks={isAnswer ? undefined : notes}
                  turning={index === clues.length - 1}
                />
                <ReplyPegs reply={clue} length={rules.length} />
              </li>
            );
          })}
        </ol>
        {children && (
          <div className={styles.row} data-turn={clues.length + 1}>
            {children}
            {clues.length === 0 && <span className={styles.prompt}>Your first guess</span>}
          </div>
        )}
        {children && (
          <div className={styles.spare}>
            {[0, 1, 2, 3].map((row) => (
              <div key={row} className={styles.row}>
                <Tiles text="" length={rules.length} />
              </div>
            ))}
          </div>
        )}
      </div>
    </div>
  );
}
