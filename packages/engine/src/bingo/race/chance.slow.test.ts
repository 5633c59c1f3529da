import { inEnglish } from '@parlour/messages';
import { expect, test } from 'vitest';
import { unwrap } from '../../result.ts';
import { finish } from '../../steps.ts';
import { patternOf } from '../odds/question.ts';
import { standingOf } from '../tickets/card.ts';
import type { Ticket } from '../tickets/ticket.ts';
import { raceChanceSteps } from './chance.ts';
import { parseRaceConfig } from './config.ts';
import { raceGame } from './game.ts';
import { describeRaceChance } from './words.ts';

const deckOf = (count: number) => ({ items: [...Array(count).keys()].map((n) => `word ${n}`) });

test.each([
  [{ format: 'speed30', cards: 3, rivals: 3 }, /was \d+(\.\d)?%\.$/],
  [{ format: 'tombola', cards: 2, rivals: 1 }, /about .*±0\.\d points/],
  [{ deck: deckOf(24), size: 3, rivals: 1 }, /was \d+(\.\d)?%\.$/],
  [{ deck: deckOf(10), pattern: 'full' }, /about .*±1(\.\d)? points/],
])('the chance agrees with seeded races: %#', (settings, sentence) => {
  const [config, races] = [unwrap(parseRaceConfig(settings)), 1000];
  const chance = finish(raceChanceSteps(config));
  let firsts = 0;
  for (let race = 0; race < races; race++) {
    const { tickets, rivals, draw } = raceGame.start(config, `seed ${race}`);
    const firstOf = (hand: readonly Ticket[]) =>
      Math.min(...hand.map((ticket) => standingOf(ticket, patternOf(config), draw).wonAt!));
    if (rivals.every((rival) => firstOf(tickets) <= firstOf(rival.tickets))) firsts++;
  }
  expect(Math.abs(firsts / races - chance.probability)).toBeLessThan(0.04);
  expect(inEnglish(describeRaceChance(chance))).toMatch(sentence);
});
