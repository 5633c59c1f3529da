import {
  describeReply,
  type Clue,
  type Code,
  type Notes,
} from '@parlour/engine/internal/bulls-and-cows';
import { say, t } from '@parlour/messages';
import { rich } from '@parlour/messages/rich';
import { useEffect, useRef, type CSSProperties, type ReactNode } from 'react';
import styles from './board.module.css';
import { Guess, Pieces, speakCode, type InColours } from './code.tsx';
import { ReplyPegs, ReplyCounts } from './reply.tsx';

/** A longer code leaves no room for pegs, so its replies are drawn as figures. */
const LONGEST_BESIDE_PEGS = 5;
/** Tiles shrink as rows are added, starting from the size at which this many fit. */
const FEWEST_ROWS = 5;
/** The replies' column is as wide as this language needs. */
const REPLY_SIZE = { '--letters': say(describeReply({ bulls: 2, cows: 2 })).length };

interface BoardProps extends InColours {
  length: number;
  clues: readonly Clue[];
  notes?: Notes;
  label?: string;
  head?: ReactNode;
  /** Half as wide as usual, for a board beside another. */
  narrow?: boolean;
  /** Sizes the tiles for this many clues, so that neighbouring boards line up. */
  room?: number;
  /** The clues, from 1, that could be wrong. */
  suspects?: readonly number[] | undefined;
  action?: (index: number) => ReactNode;
  /** The row being filled in. It comes last, or else takes the place of clue `editing`, from 0. */
  children?: ReactNode;
  editing?: number | undefined;
  prompt?: string | undefined;
  /** The most guesses allowed, beyond which no empty row is drawn. */
  limit?: number | undefined;
}

/** Every clue so far. It fills the room it is given, and shrinks its tiles before it scrolls. */
export function Board(props: BoardProps): ReactNode {
  const { length, clues, notes, head, narrow, suspects, action, children, editing, prompt } = props;
  const { label = t('web.bulls.board'), room = clues.length, limit = Infinity, colours } = props;
  const isTallied = narrow === true || length > LONGEST_BESIDE_PEGS;
  // Key pegs stand in two rows, so a few fit wherever figures do.
  const hasPegs = !isTallied || (colours && length <= LONGEST_BESIDE_PEGS);
  const isOpen = Boolean(children) && editing === undefined;
  const rows = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const list = rows.current!;
    if (editing !== undefined) return;
    // Also on a change of size: a hint that opens below must not hide the row being typed.
    const observer = new ResizeObserver(() => list.scrollTo({ top: list.scrollHeight }));
    observer.observe(list);
    return () => observer.disconnect();
  }, [clues.length, isOpen, editing]);

  const openRow = (
    <>
      {children}
      <span className={styles.prompt}>{!isTallied && prompt}</span>
    </>
  );
  const size = { '--length': length, '--rows': Math.max(FEWEST_ROWS, room + 1) + (head ? 1 : 0) };
  return (
    <div
      className={styles.board}
      style={REPLY_SIZE as CSSProperties}
      data-tallied={isTallied || undefined}
      data-colours={colours && true}
      data-actions={action ? true : undefined}
    >
      <div className={styles.frame} style={size as CSSProperties}>
        {head}
        <div ref={rows} role="group" aria-label={label} tabIndex={0} className={styles.rows}>
          <ol>
            {clues.map((clue, index) => (
              <li
                key={index}
                className={styles.row}
                data-turn={index + 1}
                data-suspect={suspects?.includes(index + 1) || undefined}
              >
                {index === editing ? (
                  openRow
                ) : (
                  <>
                    <Guess
                      clue={clue}
                      colours={colours}
                      marks={notes}
                      turning={index === clues.length - 1}
                    />
                    <span className="spread">
                      {hasPegs ? (
                        <ReplyPegs reply={clue} length={length} colours={colours} />
                      ) : (
                        <ReplyCounts reply={clue} colours={colours} />
                      )}
                      {action?.(index)}
                    </span>
                  </>
                )}
              </li>
            ))}
          </ol>
          {isOpen && (
            <div className={styles.row} data-turn={clues.length + 1}>
              {openRow}
            </div>
          )}
          {/* A wooden board has its holes whether or not anyone is guessing. */}
          {(isOpen || colours) && (
            <div className={styles.spare}>
              {[0, 1, 2, 3, 4].slice(0, limit - clues.length - Number(isOpen)).map((row) => (
                <div key={row} className={styles.row}>
                  <Pieces colours={colours} text="" length={length} />
                  <span />
                </div>
              ))}
            </div>
          )}
        </div>
      </div>
    </div>
  );
}

interface SecretRowProps extends InColours {
  length: number;
  /** Face down until it is given. */
  secret: Code | undefined;
  /** Whose secret it is, for a board too narrow for the usual caption. */
  title?: ReactNode;
}

/** The tiles finish the caption for the eye, and words do for a screen reader. */
const CAPTION = {
  seen: (text: ReactNode) => <span>{text}</span>,
  spoken: (text: ReactNode) => <span className="spoken">{text}</span>,
};

export function SecretRow({ length, secret, title, colours }: SecretRowProps): ReactNode {
  return (
    <div className={styles.secret}>
      {title}
      <div className={styles.row}>
        {secret ? (
          <Pieces key="shown" colours={colours} text={secret} look="won" turning />
        ) : (
          <Pieces colours={colours} text={'?'.repeat(length)} look="hidden" />
        )}
        <span className={styles.caption}>
          {secret
            ? rich('web.bulls.board.secret', { secret: speakCode(colours, secret), ...CAPTION })
            : rich('web.bulls.board.hidden-secret', CAPTION)}
        </span>
      </div>
    </div>
  );
}
