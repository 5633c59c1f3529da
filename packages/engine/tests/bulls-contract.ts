// What the contract suite needs to know of every kind of Bulls and Cows.
import fc from 'fast-check';
import { listCandidates } from '../src/bulls-and-cows/candidates.ts';
import { duelGame } from '../src/bulls-and-cows/duel/game.ts';

export function bullsMove(...others) {
  const guess = fc.shuffledSubarray([...'123456'], { minLength: 4, maxLength: 4 });
  return fc.oneof(
    { weight: 10, arbitrary: guess.map((digits) => `guess ${digits.join('')}`) },
    { weight: 6, arbitrary: fc.constantFrom('note 1 certain', 'note 1 open', ...others) },
    fc.constant('give up'),
  );
}

function otherSecrets(rules, secret, clues) {
  return listCandidates(rules, clues, 3).filter((other) => secret && other !== secret);
}

export function duelTwins(state, viewer) {
  return state.sides.flatMap((side, seat) =>
    seat === viewer || duelGame.isOver(state)
      ? []
      : otherSecrets(state.config, side.secret, state.sides[1 - seat].clues).map((secret) => ({
          ...state,
          sides: state.sides.with(seat, { ...side, secret }),
        })),
  );
}

export function roundTwins(state) {
  if (state.status !== 'playing') return [];
  return otherSecrets(state.rules, state.secret, state.clues).map((secret) => ({
    ...state,
    secret,
  }));
}
