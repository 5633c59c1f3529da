import type { NightView, Verdict } from '@parlour/engine/internal/night';

/** A book or card that cannot win because its sale is not recorded. */
export interface Unsold {
  readonly kind: 'book' | 'card';
  readonly serial: number;
}

/** Which of a claim's cards is unsold, in a night that has prices or books. */
export function unsoldCardOf(
  view: NightView,
  { serial: own, objection }: Verdict,
): Unsold | undefined {
  const { books = 0, phonesFrom = Infinity, currency, host } = view;
  if (objection?.why === 'unpaid') return { kind: books > 0 ? 'book' : 'card', serial: own };
  const isAbsent = objection?.why === 'not-in-play' || objection?.why === 'none-sold';
  const serial = objection?.why === 'partner-not-in-play' ? objection.partner : isAbsent && own;
  if (!serial || serial >= phonesFrom) return undefined;
  if (serial <= books) return { kind: 'book', serial };
  const printed = books + (host?.cards ?? 0);
  return currency && (printed === 0 || serial <= printed) ? { kind: 'card', serial } : undefined;
}
