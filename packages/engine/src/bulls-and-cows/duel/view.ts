import type { Seat } from '../../game.ts';
import { counted } from '../../words.ts';
import { remarkOnRepeat } from '../clash.ts';
import type { Code } from '../code.ts';
import { OPPONENT, PLAYER } from '../moves.ts';
import type { Rules } from '../rules.ts';
import { diagnose, type Diagnosis } from '../suspects.ts';
import type { DuelConfig, Opponent } from './config.ts';
import { otherSeat, turnOf, type DuelState, type Side, type Turn } from './state.ts';

/** A duellist as others see them. */
export interface SideView extends Side {
  /** "You", "Computer", "Player 1" or "Player 2". */
  readonly name: string;
}

/** What is on the table in a duel. */
export interface DuelView {
  readonly rules: Rules;
  readonly opponent: Opponent;
  readonly paper: boolean;
  /** By seat. Secrets show at the end, and before it only a player's own against the computer. */
  readonly sides: readonly SideView[];
  readonly turn: Turn;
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
  const { config, waiting } = state;
  const { length, symbols, repeats, opponent, paper = false } = config;
  const turn = turnOf(state);
  const sides = state.sides.map(({ secret, clues, notes }, seat) => {
    const shows = turn.to === 'over' || (seat === viewer && opponent !== 'friend');
    return { name: nameOf(config, seat), clues, notes, ...(shows && secret && { secret }) };
  });
  const diagnosis =
    turn.to === 'correct' ? diagnose(config, sides[otherSeat(turn.seat)]!.clues) : undefined;
  const lastPerson = sides[opponent === 'friend' ? otherSeat(turn.seat) : PLAYER]!;
  const remark =
    turn.to === 'guess' ? remarkOnRepeat(lastPerson.clues, lastPerson.name) : undefined;
  return {
    ...{ rules: { length, symbols, repeats }, opponent, paper, sides, turn },
    ...(waiting && { waiting }),
    ...(diagnosis && { diagnosis }),
    ...(remark && { remark }),
    message: diagnosis?.message ?? messageFor(state, turn),
  };
}

function nameOf({ opponent }: DuelConfig, seat: Seat): string {
  if (opponent === 'friend') return `Player ${seat + 1}`;
  return seat === PLAYER ? 'You' : 'Computer';
}

function messageFor({ config, sides, waiting, gaveUp }: DuelState, { to, seat }: Turn): string {
  const isFriends = config.opponent === 'friend';
  const subject = (who: Seat): string =>
    !isFriends && who === OPPONENT ? 'The computer' : nameOf(config, who);
  const address = (words: string): string =>
    isFriends ? `${subject(seat)}, ${words}` : words.charAt(0).toUpperCase() + words.slice(1);
  if (to === 'secret') {
    return address(`choose your secret${isFriends ? ' while the other looks away' : ''}.`);
  }
  if (to === 'reply') return address(`score ${waiting} against your secret.`);
  if (to === 'guess') {
    return isFriends || seat === PLAYER ? address('make a guess.') : 'The computer is thinking…';
  }
  if (gaveUp !== undefined) return `${subject(gaveUp)} gave up.`;
  const guesses = counted(sides[seat]!.clues.length, 'guess', 'guesses');
  return `${subject(seat)} won in ${guesses}${isFriends || seat === PLAYER ? '!' : '.'}`;
}
