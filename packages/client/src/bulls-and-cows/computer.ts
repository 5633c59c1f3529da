import { deriveSeed } from '@parlour/rng/stream';
import type { Session, Snapshot } from '@parlour/engine';
import {
  guessMove,
  OPPONENT,
  pickSecret,
  PLAYER,
  replyMove,
  type BullsView,
  type DuelView,
} from '@parlour/engine/internal/bulls-and-cows';
import type { RemoteCoach } from '@parlour/engine/internal/solver';

/** Works out the computer's move, or gives nothing if the turn is not the computer's. */
export type Computer<View> = (
  snapshot: Snapshot<unknown, View>,
  coach: () => RemoteCoach,
) => Promise<string> | undefined;

/** Answers a waiting guess so as to keep the hardest secrets alive. */
export const deviousComputer: Computer<BullsView> = ({ view }, coach) =>
  view.waiting === undefined ? undefined : coach().deviousReply(view, view.waiting).then(replyMove);

/** Guesses at the player's secret, knowing both sides' clues and its own secret. */
export const duelComputer: Computer<DuelView> = ({ view, record }, coach) => {
  const { rules, opponent, turn, sides } = view;
  if (opponent === 'friend' || turn.to !== 'guess' || turn.seat !== OPPONENT) return undefined;
  const situation = { rules, hard: false, clues: sides[OPPONENT]!.clues };
  const rival = { secret: pickSecret(rules, record.seed), clues: sides[PLAYER]!.clues };
  return coach()
    .duelGuess(situation, opponent, deriveSeed(record.seed, 'computer'), rival)
    .then(guessMove);
};

/**
 * Makes the computer's moves whenever they are due, until the returned function is called. `coach`
 * is called only then, so a worker can start late. After `onError`, the next change tries again.
 */
export function runComputer<View>(
  session: Session<unknown, View>,
  computer: Computer<View>,
  coach: () => RemoteCoach,
  onError: (error: unknown) => void,
): () => void {
  let isRunning = true;
  const think = async (): Promise<void> => {
    const snapshot = session.snapshot();
    const move = await computer(snapshot, coach);
    if (!move) return;
    // Another window may have made this move, and the game may be waiting for the next one.
    await session.refresh();
    // Any change in the meantime has asked the computer again.
    if (isRunning && session.snapshot() === snapshot) await session.play(move, OPPONENT);
  };
  const wake = (): void => void think().catch(onError);
  const unsubscribe = session.subscribe(wake);
  wake();
  return () => {
    isRunning = false;
    unsubscribe();
  };
}
