import { counted, formatNumber } from '../../words.ts';
import type { CheckedFile } from './check.ts';

export function summariseCheck({ format, drawn, tickets }: CheckedFile): string {
  const cards = tickets.flatMap(({ card }) => (card.ok ? [card.value] : []));
  const invalid = tickets.length - cards.length;
  const validity = `${formatNumber(cards.length)} valid${invalid > 0 ? `, ${formatNumber(invalid)} invalid` : ''}`;
  const opening = `Read ${counted(tickets.length, 'ticket')} as ${format}: ${validity}`;
  if (!drawn) return `${opening}.`;
  const winners = cards.filter(({ prizes }) => prizes.some(({ won }) => won)).length;
  const outcome = winners === 0 ? 'no winners' : counted(winners, 'winner');
  return `${opening}; ${outcome} after ${counted(drawn.length, 'ball')}.`;
}
