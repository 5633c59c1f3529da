import { phrase, type Phrase } from '@parlour/messages';
import type { CheckedFile } from './check.ts';

export function summariseCheck({ format, drawn, tickets }: CheckedFile): Phrase {
  const cards = tickets.flatMap(({ card }) => (card.ok ? [card.value] : []));
  const count = tickets.length;
  const validity = phrase('check.validity', { valid: cards.length, invalid: count - cards.length });
  if (!drawn) return phrase('check.summary', { count, format, validity });
  const winners = cards.filter(({ prizes }) => prizes.some(({ won }) => won)).length;
  return phrase('check.summary-with-draw', {
    count,
    format,
    validity,
    winners,
    balls: drawn.length,
  });
}
