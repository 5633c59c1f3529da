import {
  askInFormat,
  FORMATS,
  parsePacedQuestion,
  patternsOf,
  type PacedQuestion,
} from '@parlour/engine/internal/bingo';

export const FIELDS = ['tickets', 'format', 'pattern', 'balls', 'seconds'] as const;

type Field = (typeof FIELDS)[number];

const TICKET_STOPS = [
  1, 2, 3, 6, 12, 20, 30, 40, 60, 80, 100, 120, 150, 200, 300, 500, 1000, 2000, 5000, 1e4, 1e5, 1e6,
  1e7, 1e8,
];

export function stepField(question: PacedQuestion, field: Field, step: 1 | -1): PacedQuestion {
  const { format, pattern, tickets } = question;
  if (field === 'format')
    return askInFormat(question, beside(Object.values(FORMATS), format, step).id);
  if (field === 'pattern')
    return { ...question, pattern: beside(patternsOf(FORMATS[format]), pattern, step).id };
  const stop =
    step > 0
      ? TICKET_STOPS.find((stop) => stop > tickets)
      : TICKET_STOPS.findLast((stop) => stop < tickets);
  const number = field === 'tickets' ? (stop ?? tickets) : question[field] + step;
  const parsed = parsePacedQuestion({ ...question, [field]: number });
  return parsed.ok ? parsed.value : question;
}

/** A step up gives the item before, as the up arrow does in a list. */
function beside<Item extends { id: string }>(
  items: readonly Item[],
  id: string,
  step: 1 | -1,
): Item {
  return items.at((items.findIndex((item) => item.id === id) - step) % items.length)!;
}
