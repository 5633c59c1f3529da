import { expect, test } from 'vitest';
import { unwrap } from '../../result.ts';
import { parseDeckGame } from '../decks/deck-format.ts';
import { formatOf } from '../format-of.ts';
import { formatTicket } from './ticket.ts';

test("a deck's ticket shows every face whole, aligned, and within 80 columns", () => {
  const long = ['Can you see my screen, or not?', 'Donaudampfschifffahrtsgesellschaftskapitän'];
  const items = [...long, '東京', '🐘', 'ñandú', '56', 'b', 'c'];
  const format = formatOf(unwrap(parseDeckGame({ deck: { items }, free: true })));
  const ticket = [
    [1, 2, 3],
    [4, null, 5],
    [6, 7, 8],
  ];
  expect(`\n${formatTicket(format, ticket, [1, 4])}`).toBe(`
┌────────────────┬────────────────────────────────────────────┬────────────────┐
│[Can you see my]│                                            │                │
│[  screen, or  ]│ Donaudampfschifffahrtsgesellschaftskapitän │      東京      │
│[     not?     ]│                                            │                │
├────────────────┼────────────────────────────────────────────┼────────────────┤
│[      🐘      ]│                    FREE                    │     ñandú      │
├────────────────┼────────────────────────────────────────────┼────────────────┤
│       56       │                     b                      │       c        │
└────────────────┴────────────────────────────────────────────┴────────────────┘`);
});
