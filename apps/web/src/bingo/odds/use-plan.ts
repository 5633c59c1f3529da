import {
  oddsInvitation,
  parseQuestion,
  type OddsQuestion,
} from '@parlour/engine/bingo/odds/question';
import { USUAL_SECONDS_PER_CALL } from '@parlour/engine/bingo/odds/words';
import { fieldsOf, parseWholeNumber } from '@parlour/engine/input';
import { ok, type Result } from '@parlour/engine/result';
import { useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { formatQuery, parseQuery, type Address } from '../../play/query.ts';

/** A question, with the pace at which its game is called. */
export interface Plan extends OddsQuestion {
  readonly seconds: number;
}

/** Reads the options of `parseQuestion` with `{ seconds }`. */
export function parsePlan(input: unknown): Result<Plan> {
  const question = parseQuestion(input);
  if (!question.ok) return question;
  const { seconds: given = USUAL_SECONDS_PER_CALL } = fieldsOf(input);
  const seconds = parseWholeNumber(given, 'The seconds a call', 1, 600);
  return seconds.ok ? ok({ ...question.value, seconds: seconds.value }) : seconds;
}

const ADDRESS: Address<Plan> = {
  names: ['format', 'pattern', 'tickets', 'balls', 'seconds'],
  parseConfig: parsePlan,
  invite(plan) {
    const { path, options } = oddsInvitation(plan);
    const pace = plan.seconds !== USUAL_SECONDS_PER_CALL && { seconds: String(plan.seconds) };
    return { path, options: { ...options, ...pace } };
  },
};

/** What a bare address asks: a small hall playing for a line. */
const USUAL_PLAN: Plan = {
  format: 'us75',
  pattern: 'line',
  tickets: 120,
  balls: 15,
  seconds: USUAL_SECONDS_PER_CALL,
};

/** Browsers refuse an address that changes as often as a slider does. */
const SETTLE_MILLISECONDS = 400;

/** The plan in the address, and a way to change it that the address then follows. */
export function usePlan(): { plan: Result<Plan>; change: (plan: Plan) => void } {
  const query = useSearchParams().toString();
  const [address, setAddress] = useState({ seen: query, written: query });
  const [changed, change] = useState<Plan>();
  if (query !== address.seen) {
    setAddress({ seen: query, written: query });
    // The router also reports the addresses written below; any other comes from a link.
    if (query !== address.written) change(undefined);
  }

  useEffect(() => {
    if (!changed) return;
    const timer = setTimeout(() => {
      const written = formatQuery(ADDRESS, changed);
      setAddress((before) => ({ ...before, written }));
      history.replaceState(null, '', `?${written}`);
    }, SETTLE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [changed]);

  const wish = changed ? ok({ config: changed }) : parseQuery(ADDRESS, query);
  const plan = wish.ok ? ok(wish.value.config ?? USUAL_PLAN) : wish;
  return { plan, change };
}
