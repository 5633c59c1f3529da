import { parsePlan, planInvitation, USUAL_PLAN, type Plan } from '@parlour/engine/bingo/odds/plan';
import { ok, type Result } from '@parlour/engine/result';
import { useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { formatQuery, parseQuery, type Address } from '../../play/query.ts';

const ADDRESS: Address<Plan> = {
  names: ['format', 'pattern', 'tickets', 'balls', 'seconds'],
  parseConfig: parsePlan,
  invite: planInvitation,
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
