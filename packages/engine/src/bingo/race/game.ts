import { phrase } from '@parlour/messages';
import type { Game } from '../../game.ts';
import { fail, ok, type Result } from '../../result.ts';
import { patternOf } from '../odds/question.ts';
import { standingOf } from '../tickets/card.ts';
import { parseRaceConfig, type RaceConfig } from './config.ts';
import { parseRaceMove, type Marking, type RaceMove } from './moves.ts';
import { beatOf, drawnIn, startRace, turnOf, type RaceState } from './state.ts';
import { viewRace, type RaceView } from './view.ts';

/** A false call costs the rest of its ball and all of the next. */
const TURNS_SAT_OUT = 2;

/** One player, who marks by hand, against the computer's rivals, until someone calls Bingo. */
export const raceGame: Game<RaceConfig, RaceState, RaceMove, RaceView> = {
  id: 'bingo-race',
  version: 1,
  dropsUnbegun: true,
  parseConfig: parseRaceConfig,
  start: startRace,
  parseMove: parseRaceMove,
  apply,
  view: viewRace,
  isOver: ({ winner }) => winner !== undefined,
};

function apply(state: RaceState, move: RaceMove): Result<RaceState> {
  if (state.winner !== undefined) return fail('game-over', phrase('race.over'));
  if (move.kind === 'beat') return ok(waitUntil(state, state.beat + 1));
  if (move.kind === 'next') return ok(waitUntil(state, beatOf(turnOf(state) + 1)));
  if (state.beat === 0) return fail('not-begun', phrase('race.not-begun'));
  if (turnOf(state) < state.backOn) return fail('sitting-out', phrase('race.sitting-out'));
  return 'ball' in move ? mark(state, move) : ok(callBingo(state));
}

/** A rival's call stops the clock, so no ball comes after it. */
function waitUntil(state: RaceState, beat: number): RaceState {
  const times = state.rivals.map(({ callsAt }) => callsAt);
  const first = Math.min(...times);
  if (first > beat) return { ...state, beat };
  return { ...state, beat: Math.ceil(first) - 1, winner: times.indexOf(first) };
}

/** As on paper, any cell takes a mark. To refuse a wrong one would give a question's answer away. */
function mark(state: RaceState, { kind, ball, card }: Marking): Result<RaceState> {
  const isMeant = state.tickets.map(
    (ticket, index) => index === (card ?? index) && ticket.flat().includes(ball),
  );
  if (!isMeant.includes(true)) return fail('not-on-card', phrase('race.no-such-cell'));
  const marks = state.marks.map((balls, index) => {
    if (!isMeant[index]) return balls;
    const others = balls.filter((other) => other !== ball);
    return kind === 'mark' ? [...others, ball] : others;
  });
  return ok({ ...state, marks });
}

/** Only marks that were called count, and a false call rubs out the others. */
function callBingo(state: RaceState): RaceState {
  const [drawn, pattern] = [drawnIn(state), patternOf(state.config)];
  const marks = state.marks.map((balls) => balls.filter((ball) => drawn.includes(ball)));
  const hasWon = state.tickets.some(
    (ticket, card) => standingOf(ticket, pattern, marks[card]!).won,
  );
  return hasWon
    ? { ...state, marks, winner: 'player' }
    : { ...state, marks, backOn: turnOf(state) + TURNS_SAT_OUT };
}
