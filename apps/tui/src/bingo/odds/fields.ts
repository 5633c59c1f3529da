import { ok, type Result } from '@parlour/engine';
import {
  askInFormat,
  askUnder,
  formatOf,
  FORMATS,
  parsePacedQuestion,
  patternsOf,
  type PacedQuestion,
} from '@parlour/engine/internal/bingo';

export const FIELDS = ['tickets', 'format', 'pattern', 'balls', 'seconds'] as const;

/** They are folded away until they are wanted. */
export const RULE_FIELDS = ['skipColumns', 'cardsEach'] as const;

export type Field = (typeof FIELDS | typeof RULE_FIELDS)[number];

const TICKET_STOPS = [
  1, 2, 3, 6, 12, 20, 30, 40, 60, 80, 100, 120, 150, 200, 300, 500, 1000, 2000, 5000, 1e4, 1e5, 1e6,
  1e7, 1e8,
];

export function stepField(question: PacedQuestion, field: Field, step: 1 | -1): PacedQuestion {
  const { format, pattern, tickets } = question;
  if (field === 'format')
    return askInFormat(question, beside(Object.values(FORMATS), format, step).id);
  if (field === 'pattern')
    return { ...question, pattern: beside(patternsOf(formatOf(format)), pattern, step).id };
  if (field === 'skipColumns') return askUnder(question, { skipColumns: !question.skipColumns });
  if (field === 'cardsEach') {
    const stepped = typeField(question, field, String((question.cardsEach ?? 1) + step));
    return stepped.ok ? stepped.value : question;
  }
  const stop =
    step > 0
      ? TICKET_STOPS.find((stop) => stop > tickets)
      : TICKET_STOPS.findLast((stop) => stop < tickets);
  const number = field === 'tickets' ? (stop ?? tickets) : question[field] + step;
  const parsed = parsePacedQuestion({ ...question, [field]: number });
  return parsed.ok ? parsed.value : question;
}

/** The question with a number typed into a field. One card for each holder lifts that rule. */
export function typeField(
  question: PacedQuestion,
  field: Field,
  text: string,
): Result<PacedQuestion> {
  if (field !== 'cardsEach') return parsePacedQuestion({ ...question, [field]: text });
  if (text === '1') return ok(askUnder(question, { twoCards: false }));
  return parsePacedQuestion({ ...askUnder(question, { twoCards: true }), cardsEach: text });
}

/** A step up gives the item before, as the up arrow does in a list. */
function beside<Item extends { id: string }>(
  items: readonly Item[],
  id: string,
  step: 1 | -1,
): Item {
  return items.at((items.findIndex((item) => item.id === id) - step) % items.length)!;
}
