import type { Seat } from '../../game.ts';
import { remarkOnRepeat } from '../clues.ts';
import { PLAYER } from '../moves.ts';
import { rulesOf, type Rules } from '../rules.ts';
import type { Code } from '../score.ts';
import { diagnose, type Diagnosis } from '../suspects.ts';
import { describeOutcome } from '../words.ts';
import type { Opponent } from './config.ts';
import {
  canReopen,
  cluesToWin,
  isComputer,
  otherSeat,
  turnOf,
  type DuelState,
  type Side,
  type Turn,
} from './state.ts';

/** A duellist as others see them. */
export interface SideView extends Side {
  /** "You", "Computer", "Player 1" or "Player 2". */
  readonly name: string;
}

/** A duel as a screen gets it. */
export interface DuelView {
  readonly rules: Rules;
  readonly opponent: Opponent;
  readonly paper: boolean;
  /** By seat. Secrets show at the end, and before it only a player's own against the computer. */
  readonly sides: readonly SideView[];
  readonly turn: Turn;
  /** The duel is over, but its winning reply can be corrected. Meanwhile no secret shows. */
  readonly canReopen?: true;
  /** The guess to be scored by hand. */
  readonly waiting?: Code;
  /** Which hand-scored replies could be wrong, while they contradict each other. */
  readonly diagnosis?: Diagnosis;
  /** What happens next, or how the duel ended. */
  readonly message: string;
  /** A remark on a person's latest guess. */
  readonly remark?: string;
}

/** A duel as one viewer sees it. Friends share a screen, so neither sees even their own secret. */
export function viewDuel(state: DuelState, viewer: Seat | 'audience'): DuelView {
  const { config } = state;
  const { opponent, paper = false } = config;
  const turn = turnOf(state);
  const isOver = turn.to === 'over';
  const isOpen = canReopen(state);
  const isWon = isOver && state.gaveUp === undefined;
  const waiting = isOver ? undefined : state.waiting;
  const sides = state.sides.map(({ secret, clues: made, notes }, seat) => {
    const clues = isWon ? cluesToWin(state, seat) : made;
    const shows = (isOver && !isOpen) || (seat === viewer && opponent !== 'friend');
    return { name: nameOf(opponent, seat), clues, notes, ...(shows && secret && { secret }) };
  });
  const diagnosis =
    turn.to === 'correct' ? diagnose(config, sides[otherSeat(turn.seat)]!.clues) : undefined;
  const lastPerson = sides[opponent === 'friend' ? otherSeat(turn.seat) : PLAYER]!;
  const remark =
    turn.to === 'guess' ? remarkOnRepeat(lastPerson.clues, lastPerson.name) : undefined;
  return {
    rules: rulesOf(config),
    opponent,
    paper,
    sides,
    turn,
    ...(isOpen && { canReopen: isOpen }),
    ...(waiting && { waiting }),
    ...(diagnosis && { diagnosis }),
    ...(remark && { remark }),
    message: diagnosis?.message ?? messageFor({ ...state, sides }, turn),
  };
}

/** What a person is asked to do, with no stop after it: "Player 1, make a guess". */
export function promptFor(view: Pick<DuelView, 'opponent' | 'turn' | 'waiting'>): string {
  const { opponent, turn, waiting } = view;
  const isFriends = opponent === 'friend';
  const task =
    turn.to === 'secret'
      ? `Choose your secret${isFriends ? ' while the other looks away' : ''}`
      : turn.to === 'reply'
        ? `Score ${waiting} against your secret`
        : 'Make a guess';
  return isFriends ? `${nameOf(opponent, turn.seat)}, ${task.toLowerCase()}` : task;
}

function nameOf(opponent: Opponent, seat: Seat): string {
  if (opponent === 'friend') return `Player ${seat + 1}`;
  return seat === PLAYER ? 'You' : 'Computer';
}

function messageFor({ config, sides, waiting, gaveUp }: DuelState, turn: Turn): string {
  const { opponent } = config;
  const isPerson = !isComputer(config, turn.seat);
  if (turn.to !== 'over') {
    return isPerson ? `${promptFor({ opponent, turn, waiting })}.` : 'The computer is thinking…';
  }
  const subject = (seat: Seat): string =>
    isComputer(config, seat) ? 'The computer' : nameOf(opponent, seat);
  if (gaveUp !== undefined) return `${subject(gaveUp)} gave up.`;
  const outcome = describeOutcome('won', sides[turn.seat]!.clues.length);
  return `${subject(turn.seat)} ${outcome}${isPerson ? '!' : '.'}`;
}
