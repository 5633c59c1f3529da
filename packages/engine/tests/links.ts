// Links as the pages read them, without a browser.
import { bingoInvitation, parseBingoConfig } from '../src/bingo/config.ts';
import { lotteryInvitation, parseLotteryConfig } from '../src/bingo/lottery/config.ts';
import { oddsInvitation, parsePacedQuestion } from '../src/bingo/odds/paced-question.ts';
import { assistInvitation, parseSituation } from '../src/bulls-and-cows/coach/situation.ts';
import { bullsInvitation, parseBullsConfig } from '../src/bulls-and-cows/config.ts';
import { parseDay } from '../src/bulls-and-cows/daily/calendar.ts';
import { dailyInvitation } from '../src/bulls-and-cows/daily/game.ts';
import { duelInvitation, parseDuelConfig } from '../src/bulls-and-cows/duel/config.ts';
import { comparisonInvitation, parseComparison } from '../src/bulls-and-cows/solver/request.ts';

export { default as LINKS } from '../fixtures/links.json';

const PAGES = {
  '/bulls': [parseBullsConfig, bullsInvitation],
  '/bulls/daily': [({ date }) => parseDay(date), dailyInvitation],
  '/bulls/duel': [parseDuelConfig, duelInvitation],
  '/bulls/assist': [parseSituation, assistInvitation],
  '/bulls/solver': [parseComparison, comparisonInvitation],
  '/bingo': [parseBingoConfig, bingoInvitation],
  '/bingo/lottery': [parseLotteryConfig, lotteryInvitation],
  '/bingo/odds': [parsePacedQuestion, oddsInvitation],
};

export function openLink(link) {
  const { pathname, searchParams } = new URL(link, 'http://parlour.test');
  const camelCase = (name) => name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const { seed, ...fields } = Object.fromEntries(
    [...searchParams].map(([name, value]) => [camelCase(name), value]),
  );
  const [parse, invite] = PAGES[pathname];
  return { config: parse(fields), seed, invite };
}
