import { inEnglish } from '@parlour/messages';
import type { Seat } from '../../game.ts';
import { rulesOf, type Rules } from '../rules.ts';
import type { Code } from '../score.ts';
import { diagnose, type Diagnosis } from '../suspects.ts';
import type { Opponent } from './config.ts';
import {
  canReopen,
  cluesToWin,
  otherSeat,
  turnOf,
  type DuelState,
  type Side,
  type Turn,
} from './state.ts';
import { describeDuel, remarkOnDuel, subjectOf } from './words.ts';

/** A duellist as others see them. */
export interface SideView extends Side {
  /** In English: "You", "Computer", "Player 1" or "Player 2". */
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
  /** Who ended the duel by giving up. */
  readonly gaveUp?: Seat;
  /** In English: what happens next, or how the duel ended. */
  readonly message: string;
  /** In English: a remark on a person's latest guess. */
  readonly remark?: string;
}

/** A duel as one viewer sees it. Friends share a screen, so neither sees even their own secret. */
export function viewDuel(state: DuelState, viewer: Seat | 'audience'): DuelView {
  const { config, gaveUp } = state;
  const { opponent, paper = false } = config;
  const turn = turnOf(state);
  const isOver = turn.to === 'over';
  const isOpen = canReopen(state);
  const isWon = isOver && gaveUp === undefined;
  const waiting = isOver ? undefined : state.waiting;
  const sides = state.sides.map(({ secret, clues: made, notes }, seat) => {
    const clues = isWon ? cluesToWin(state, seat) : made;
    const shows = (isOver && !isOpen) || (seat === viewer && opponent !== 'friend');
    const name = inEnglish(subjectOf(config, seat).name);
    return { name, clues, notes, ...(shows && secret && { secret }) };
  });
  const diagnosis =
    turn.to === 'correct' ? diagnose(config, sides[otherSeat(turn.seat)]!.clues) : undefined;
  const facts = {
    rules: rulesOf(config),
    opponent,
    paper,
    sides,
    turn,
    ...(isOpen && { canReopen: isOpen }),
    ...(waiting && { waiting }),
    ...(diagnosis && { diagnosis }),
    ...(gaveUp !== undefined && { gaveUp }),
  };
  const remark = remarkOnDuel(facts);
  return {
    ...facts,
    ...(remark && { remark: inEnglish(remark) }),
    message: inEnglish(describeDuel(facts)),
  };
}
