import { phrase, type Words } from '@parlour/messages';
import type { Seat } from '../../game.ts';
import { remarkOnRepeat } from '../clues.ts';
import { PLAYER } from '../moves.ts';
import { describeDiagnosis } from '../suspects.ts';
import { otherSeat } from './state.ts';
import type { DuelView } from './view.ts';

/** What a duel's words are made from: a view without its English. */
type Facts = Pick<DuelView, 'opponent' | 'turn' | 'waiting' | 'diagnosis' | 'gaveUp'> & {
  readonly sides: readonly Pick<DuelView['sides'][number], 'clues'>[];
};

/** A side as a sentence speaks of it: in the second person, as the computer, or by its name. */
export function subjectOf(
  view: Pick<Facts, 'opponent'>,
  seat: Seat,
): { who: 'you' | 'computer' | 'friend'; name: Words } {
  if (view.opponent === 'friend') {
    return { who: 'friend', name: phrase('duel.player', { number: seat + 1 }) };
  }
  if (seat === PLAYER) return { who: 'you', name: phrase('duel.you') };
  return { who: 'computer', name: phrase('duel.computer') };
}

/** What a person is asked to do, with no stop after it: "Player 1, make a guess". */
export function promptFor(view: Facts): Words {
  const { turn, waiting = '' } = view;
  const { who, name } = subjectOf(view, turn.seat);
  const task = { to: turn.to, guess: waiting };
  return who === 'friend'
    ? phrase('duel.prompt-by-name', { ...task, name })
    : phrase('duel.prompt', task);
}

/** What happens next, or how the duel ended. */
export function describeDuel(view: Facts): Words {
  const { turn, sides, diagnosis, gaveUp } = view;
  if (diagnosis) return describeDiagnosis(diagnosis);
  if (gaveUp !== undefined) return phrase('duel.gave-up', subjectOf(view, gaveUp));
  const subject = subjectOf(view, turn.seat);
  if (turn.to === 'over') {
    return phrase('duel.won', { ...subject, guesses: sides[turn.seat]!.clues.length });
  }
  if (subject.who === 'computer') return phrase('duel.thinking');
  return phrase('duel.prompt-as-sentence', { prompt: promptFor(view) });
}

/** A remark on a person's latest guess. */
export function remarkOnDuel({ opponent, turn, sides }: Facts): Words | undefined {
  if (turn.to !== 'guess') return undefined;
  if (opponent !== 'friend') return remarkOnRepeat(sides[PLAYER]!.clues);
  const guesser = otherSeat(turn.seat);
  return remarkOnRepeat(sides[guesser]!.clues, subjectOf({ opponent }, guesser).name);
}
