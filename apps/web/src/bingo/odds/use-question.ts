import { ok, type Result } from '@parlour/engine';
import {
  oddsInvitation,
  PACED_OPTIONS,
  parsePacedQuestion,
  USUAL_QUESTION,
  type PacedQuestion,
} from '@parlour/engine/internal/bingo';
import { useSearchParams } from 'next/navigation';
import { useEffect, useState } from 'react';
import { formatQuery, parseQuery, type Address } from '../../play/query.ts';

const ADDRESS: Address<PacedQuestion> = {
  options: PACED_OPTIONS,
  parseConfig: parsePacedQuestion,
  invite: oddsInvitation,
};

/** Browsers refuse an address that changes as often as a slider does. */
const SETTLE_MILLISECONDS = 400;

export function useQuestion(): {
  question: Result<PacedQuestion>;
  change: (question: PacedQuestion) => void;
} {
  const query = useSearchParams().toString();
  const [address, setAddress] = useState({ seen: query, written: query });
  const [changed, change] = useState<PacedQuestion>();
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
  const question = wish.ok ? ok(wish.value.config ?? USUAL_QUESTION) : wish;
  return { question, change };
}
