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
  switch (field) {
    case 'format':
      return askInFormat(question, beside(Object.values(FORMATS), format, step).id);
    case 'pattern':
      return { ...question, pattern: beside(patternsOf(FORMATS[format]), pattern, step).id };
    case 'tickets': {
      const next =
        step > 0
          ? TICKET_STOPS.find((stop) => stop > tickets)
          : TICKET_STOPS.findLast((stop) => stop < tickets);
      return withField(question, field, next ?? tickets) ?? question;
    }
    default:
      return withField(question, field, question[field] + step) ?? question;
  }
}

/** The question with a number in one field, unless it cannot take that number. */
function withField(
  question: PacedQuestion,
  field: Field,
  number: number,
): PacedQuestion | undefined {
  const parsed = parsePacedQuestion({ ...question, [field]: number });
  return parsed.ok ? parsed.value : undefined;
}

/** A step up gives the item before, as the up arrow does in a list. */
function beside<Item extends { id: string }>(
  items: readonly Item[],
  id: string,
  step: 1 | -1,
): Item {
  return items.at((items.findIndex((item) => item.id === id) - step) % items.length)!;
}
