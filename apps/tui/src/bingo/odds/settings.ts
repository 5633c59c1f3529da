import type { BingoConfig } from '@parlour/engine/bingo/config';
import { MAX_SERIES } from '@parlour/engine/bingo/deal';
import { FORMATS } from '@parlour/engine/bingo/formats';
import { parsePace } from '@parlour/engine/bingo/odds/plan';
import { parseQuestion, type OddsQuestion } from '@parlour/engine/bingo/odds/question';
import { patternsOf } from '@parlour/engine/bingo/pattern-library';
import { unwrap } from '@parlour/engine/result';

/** What can be changed on the odds screen. */
export interface Settings {
  readonly question: OddsQuestion;
  readonly seconds: number;
}

/** The settings, from the left. */
export const FIELDS = ['tickets', 'format', 'pattern', 'balls', 'seconds'] as const;

type Field = (typeof FIELDS)[number];

const TICKET_STOPS = [
  1, 2, 3, 6, 12, 20, 30, 40, 60, 80, 100, 120, 150, 200, 300, 500, 1000, 2000, 5000, 1e4, 1e5, 1e6,
  1e7, 1e8,
];

/** The settings with one of them moved a step up or down. */
export function turned(settings: Settings, field: Field, step: 1 | -1): Settings {
  const { question } = settings;
  switch (field) {
    case 'tickets': {
      const stop =
        step > 0
          ? TICKET_STOPS.find((tickets) => tickets > question.tickets)
          : TICKET_STOPS.findLast((tickets) => tickets < question.tickets);
      return typed(settings, field, stop ?? question.tickets) ?? settings;
    }
    case 'format': {
      const format = beside(Object.values(FORMATS), question.format, step);
      const kept = patternsOf(format).find(({ id }) => id === question.pattern);
      return withGame(settings, {
        format: format.id,
        balls: format.usualDraw,
        ...(kept && { pattern: kept.id }),
      });
    }
    case 'pattern': {
      const { id } = beside(patternsOf(FORMATS[question.format]), question.pattern, step);
      return withGame(settings, { ...question, pattern: id });
    }
    default:
      return typed(settings, field, { ...question, ...settings }[field] + step) ?? settings;
  }
}

/** The settings with a number in one of them, unless it cannot take that number. */
export function typed(settings: Settings, field: Field, number: number): Settings | undefined {
  if (field === 'seconds')
    return parsePace(number).ok ? { ...settings, seconds: number } : undefined;
  const question = parseQuestion({ ...settings.question, [field]: number });
  return question.ok ? { ...settings, question: question.value } : undefined;
}

/** The settings for another game, with as many of the tickets as its format allows. */
export function withGame(settings: Settings, game: BingoConfig): Settings {
  const asked = parseQuestion({ ...game, tickets: settings.question.tickets });
  const question = unwrap(asked.ok ? asked : parseQuestion({ ...game, tickets: MAX_SERIES }));
  return { ...settings, question };
}

/** Down goes on through a list, as it would on a page. */
function beside<Item extends { id: string }>(
  items: readonly Item[],
  id: string,
  step: 1 | -1,
): Item {
  return items.at((items.findIndex((item) => item.id === id) - step) % items.length)!;
}
