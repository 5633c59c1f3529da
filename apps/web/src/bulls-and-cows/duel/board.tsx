import {
  correctableClues,
  HIDDEN_SECRET,
  pickForSeat,
  type CluePlace,
} from '@parlour/client/internal/bulls-and-cows';
import type { Seat } from '@parlour/engine';
import {
  correctMove,
  guessMove,
  otherSeat,
  replyMove,
  secretMove,
  type DuelView,
  type Reply,
} from '@parlour/engine/internal/bulls-and-cows';
import { freshSeed, type Seed } from '@parlour/rng/seed';
import type { CSSProperties, ReactNode } from 'react';
import { GameLayout } from '../../play/layout.tsx';
import { Button } from '../../ui/button.tsx';
import { Fold } from '../../ui/panel.tsx';
import { EntryKeypad, EntryLine, EntryRow } from '../entry.tsx';
import { ReplyPad } from '../reply-pad.tsx';
import { speakLastClue } from '../reply.tsx';
import { Suspects } from '../suspects.tsx';
import { useEntry, type Play } from '../use-entry.ts';
import { Columns } from './columns.tsx';
import { Correction } from './correction.tsx';
import styles from './duel.module.css';

interface DuelBoardProps {
  view: DuelView;
  /** Who is at this screen. `play` moves for that seat. */
  seat: Seat;
  play: Play;
  /** Makes "Pick for me" repeatable. Without it, each pick is a fresh one. */
  seed?: Seed;
  heading: ReactNode;
  /** Shown while the secrets are being chosen. */
  setup?: ReactNode;
  /** What takes the keypad's place once the duel is over. */
  ending: ReactNode;
  side?: ReactNode;
  /** Notices for above the boards. */
  children?: ReactNode;
}

/** A duel from one seat. It knows nothing of where the game is kept or who moves opposite. */
export function DuelBoard(props: DuelBoardProps): ReactNode {
  const { view, seat, play, seed, heading, setup, ending, side, children } = props;
  const { rules, sides, turn, diagnosis, message } = view;
  const isChoosing = turn.to === 'secret';
  const isMine = turn.seat === seat;
  const isMasked = isChoosing && view.opponent === 'friend';
  const entry = useEntry({
    rules,
    role: isMasked ? 'hidden' : isChoosing ? 'secret' : 'guess',
    onCode: (code) => play((isChoosing ? secretMove : guessMove)(code)),
    notepad: isChoosing ? undefined : { notes: sides[seat]!.notes, play },
  });
  const scored = sides[otherSeat(seat)]!.clues;
  const correct = ({ guesser, index }: CluePlace, reply: Reply): void =>
    entry.report(play(correctMove(index + 1, reply), otherSeat(guesser)));
  const mend = (clue: number, reply: Reply): void =>
    correct({ guesser: otherSeat(seat), index: clue - 1 }, reply);
  const correction = <Correction key={String(view.canReopen)} view={view} onCorrect={correct} />;
  const needsCorrection = isMine && diagnosis?.suspects.length === 0;

  function controls(): ReactNode {
    if (turn.to === 'over') return ending;
    if (!isMine && turn.to !== 'guess') {
      // While secrets are chosen, the message is the board's heading.
      return <EntryLine mistake={entry.mistake}>{!isChoosing && message}</EntryLine>;
    }
    if (diagnosis) {
      return (
        <>
          <Suspects diagnosis={diagnosis} clues={scored} onMend={mend} />
          {needsCorrection && correction}
        </>
      );
    }
    if (turn.to === 'reply') {
      return (
        <ReplyPad
          key={`${seat} ${scored.length}`}
          rules={rules}
          prompt={message}
          refusal={entry.mistake}
          action="Score"
          onReply={(reply) => entry.report(play(replyMove(reply)))}
        />
      );
    }
    if (!isChoosing) {
      return (
        <EntryKeypad entry={entry} remark={[view.remark, message].filter(Boolean).join(' ')} />
      );
    }
    return (
      <EntryKeypad
        entry={entry}
        remark={isMasked ? HIDDEN_SECRET : 'The computer never looks at it.'}
        action="Keep secret"
      >
        <Button onClick={() => entry.reset(pickForSeat(rules, seed ?? freshSeed(), seat))}>
          Pick for me
        </Button>
      </EntryKeypad>
    );
  }

  const canCorrect = correctableClues(view).length > 0 && !needsCorrection;
  const aside = (
    <>
      {canCorrect && (
        <Fold title="Correct a reply" value="">
          {correction}
        </Fold>
      )}
      {side}
    </>
  );
  return (
    <GameLayout heading={heading} controls={controls()} side={aside}>
      {children}
      {isChoosing ? (
        <div className={styles.setup} style={{ '--length': rules.length } as CSSProperties}>
          <h2>{message}</h2>
          {isMine && <EntryRow entry={entry} />}
          {setup}
        </div>
      ) : (
        <Columns view={view} seat={seat}>
          <EntryRow entry={entry} />
        </Columns>
      )}
      <div role="status" className="spoken">
        {sides.map(({ name, clues }) => (
          <p key={name}>{clues.length > 0 && `${name}: ${speakLastClue(clues)}`}</p>
        ))}
        <p>{[view.remark, message].filter(Boolean).join(' ')}</p>
      </div>
    </GameLayout>
  );
}
