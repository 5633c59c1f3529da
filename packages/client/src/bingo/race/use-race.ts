import type { Result, Snapshot } from '@parlour/engine';
import { markingMove, type RaceConfig, type RaceView } from '@parlour/engine/internal/bingo';
import { useEffect, useMemo } from 'react';
import { useSnapshot } from '../../public/react.ts';
import { useRefusal } from '../../screens/use-refusal.ts';
import { RaceClock, type RacePhase, type RaceSession } from './clock.ts';
import { typedMove } from './typed.ts';
import { remarkOnRace } from './words.ts';

/** A race as both apps play it. They only map presses to these, and draw. */
export interface Race
  extends Snapshot<RaceConfig, RaceView>, Pick<RaceClock, 'go' | 'pause' | 'hurry'> {
  readonly phase: RacePhase;
  /** Why the last press was refused, or else how the race stands. It may be empty. */
  readonly remark: string;
  /** Marks a ball on one card, or rubs its mark out. */
  readonly daub: (card: number, ball: number) => Promise<void>;
  readonly markTyped: (text: string) => Promise<void>;
  readonly callBingo: () => Promise<void>;
}

/** The remark says these already. */
const TOLD = ['sitting-out', 'game-over'];

export function useRace(session: RaceSession): Race {
  const snapshot = useSnapshot(session);
  const { view } = snapshot;
  const clock = useMemo(() => new RaceClock(session), [session]);
  const { phase } = useSnapshot(clock);
  useEffect(() => clock.attach(), [clock]);

  // A beat is too short to read a refusal in.
  const { calls, result } = view;
  const [refusal, report] = useRefusal(useMemo(() => ({ calls, result }), [calls, result]));
  async function attempt(move: Result<string> | string): Promise<void> {
    if (typeof move !== 'string') return move.ok ? attempt(move.value) : report(move);
    const played = await clock.play(move);
    report(played.ok || TOLD.includes(played.problem.code) ? undefined : played);
  }

  function daub(card: number, ball: number): Promise<void> {
    const cell = view.hand[card]!.rows.flat().find(({ number }) => number === ball);
    return attempt(markingMove({ kind: cell?.marked ? 'unmark' : 'mark', ball, card }));
  }

  const { go, pause, hurry } = clock;
  return {
    ...snapshot,
    phase,
    remark: refusal ?? remarkOnRace(view),
    go,
    pause,
    hurry,
    daub,
    markTyped: (text) => attempt(typedMove(view, text)),
    callBingo: () => attempt('bingo'),
  };
}
