import { phrase } from '@parlour/messages';
import { fail, ok, type Failure, type Result } from '../../../result.ts';
import { NIGHT_LIMITS } from '../limits.ts';
import type { NightVerb } from '../moves.ts';
import { ROLE_MOVES, type Helper, type Role } from '../roles.ts';
import type { NightState } from '../state.ts';

export function appoint(state: NightState, role: Role, name: string): Result<NightState> {
  const number = state.helpers.length + 1;
  if (number > NIGHT_LIMITS.helpers)
    return fail('full', phrase('night.helper.too-many', { most: NIGHT_LIMITS.helpers }));
  return ok({ ...state, helpers: [...state.helpers, { number, role, name }] });
}

/** Takes a role back. What its helper did stands. */
export function dismiss(state: NightState, number: number): Result<NightState> {
  const helper = state.helpers[number - 1];
  if (helper && !helper.dismissed) return ok(withHelper(state, { ...helper, dismissed: true }));
  return fail('no-such-helper', phrase('night.helper.none', { number }));
}

export function arrive(state: NightState, helper: Helper | undefined): Result<NightState> {
  return ok(helper ? withHelper(state, { ...helper, arrived: true }) : state);
}

/** Why a helper may not make a move, if they may not. */
export function checkRole({ role, dismissed }: Helper, verb: NightVerb): Failure | undefined {
  if (dismissed) return fail('not-your-move', phrase('night.helper.dismissed'));
  if (verb === 'arrive' || ROLE_MOVES[role].includes(verb)) return undefined;
  return fail('not-your-move', phrase('night.helper.not-your-role', { role }));
}

function withHelper(state: NightState, helper: Helper): NightState {
  return { ...state, helpers: state.helpers.with(helper.number - 1, helper) };
}
