import { fail, ok, type Result } from '@parlour/engine';
import { findItem } from '@parlour/engine/internal/bingo';
import type { NightView } from '@parlour/engine/internal/night';
import { phrase } from '@parlour/messages';

/**
 * What a host typed for a drum's ball, as a move takes it. A deck's slip is known by its face, its
 * question or its number on the caller's sheet. Where faces are numbers too, that one needs a `#`,
 * so that a slip of the finger cannot call some other item.
 */
export function readDrawn({ host }: NightView, typed: string): Result<string> {
  const [text, deck] = [typed.trim(), host?.deck];
  if (!deck) return ok(text);
  const named = findItem(deck, text);
  if (named.ok) return ok(String(named.value));
  const [, sign, digits] = /^(#?) ?(\d+)$/.exec(text) ?? [];
  if (!digits) return named;
  if (!sign && deck.items.some(({ face }) => /^\d+$/.test(face)))
    return fail('no-such-item', phrase('screen.night.hat.needs-sign', { given: digits }));
  return deck.items[Number(digits) - 1]
    ? ok(digits)
    : fail('no-such-item', phrase('screen.night.hat.no-number', { most: deck.items.length }));
}
