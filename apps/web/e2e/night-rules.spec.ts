import { expect } from '@playwright/test';
import { audit } from './audit.ts';
import {
  awardTo,
  check,
  chooseFile,
  nightFile,
  openNight,
  openProjector,
  untilComplete,
} from './night.ts';
import { hostByApi, join, test } from './rooms.ts';
import { alerts, button, heading, open } from './table.ts';

const PRICED = { books: 120, prices: { currency: 'EUR', book: 500 } };

test('a programme with books keeps its pages, reads its rewards and shares its rules', async ({
  page,
}) => {
  await openNight(page, { ...PRICED, games: ['us75: corners', 'uk90'] });
  await button(page, 'Programme').click();
  const game = (number: number) => page.getByRole('group', { name: `Game ${number}`, exact: true });
  await game(1).getByLabel('Reward 1').fill('2,50');
  await expect(game(1).getByLabel('Reward 1')).toHaveAccessibleDescription('A sum: €2.50');
  await game(1).getByText('House rules').click();
  await game(1).getByLabel('Ties settled by a draw').check();
  await game(1).getByLabel('Jackpot: calls').fill('12');
  await expect(game(1).getByText(/^Chance that it is won: 1 in \d+$/)).toBeVisible();
  await button(page, 'Give these rules to every game').click();
  await expect(game(2).locator('summary')).toHaveText('House rules Ties settled by a draw');

  await game(2).getByLabel('Reward 1').fill('12,5 %');
  await page.getByLabel('Games to add at once').selectOption('8');
  await button(page, 'Add 8 games').click();
  await expect(game(10)).toContainText('Books already printed may have no page 10');
  await expect(alerts(page).last()).toContainText('come to 112.5% of the sales');
  await button(page, 'Move game 1 later').click();
  await game(1).getByLabel('Format').selectOption('tambola');
  await expect(game(1)).toContainText('Page 2 of any books already printed is 90-ball');
  await button(page, 'Save the programme').click();
  await expect(heading(page, '6 prizes left')).toBeVisible();
  await expect(page.getByText('Page 2, orange')).toBeVisible();
});

test('a forgotten sale, a tie for a jackpot, a pair and an interval reach the wall and the audit', async ({
  page,
}) => {
  const jackpot = { pattern: 'corners', reward: '100', within: 30, consolation: '10' };
  const prizes = [jackpot, { pattern: 'line', reward: '10%', twoCards: true }];
  const plan = {
    ...PRICED,
    games: [{ format: 'us75', skipColumns: true, drawTies: true, prizes }],
  };
  const tie = untilComplete(plan, 1, ['sell all']);
  await page.clock.install();
  await openNight(page, plan, [...tie.moves, `unsell ${tie.complete[0]}`]);
  const wall = await openProjector(page);
  await expect(wall.getByText(/^\d+ calls left for the jackpot$/)).toBeVisible();
  await expect(wall.getByText('Page 1, blue')).toBeVisible();
  await expect(wall.locator('[aria-disabled] strong')).toHaveText(['I', 'N', 'G']);

  await check(page, tie.complete[0]);
  await expect(page.getByText(`Book ${tie.complete[0]} is not sold`)).toBeVisible();
  await button(page, `Sell book ${tie.complete[0]} now, for €5.00`).click();
  await awardTo(page, 'Mari');
  await button(page, 'Check a claim').click();
  await button(page, 'A card from elsewhere').click();
  await awardTo(page, 'Bert');
  await expect(heading(wall, 'A tie!')).toBeVisible();
  await audit(page);
  await button(page, 'Draw lots').click();
  await expect(page.getByText(/drawn by lot from 2 · pay €100.00$/)).toBeVisible();
  await expect(wall.getByText(/from 2 that tied\. Reward: €100\.00\.$/)).toBeVisible();

  await button(page, 'Interval').click();
  await page.getByLabel('Minutes').fill('0');
  await page.getByLabel('Message for the hall').fill('7 cakes to win');
  await page.keyboard.press('Enter');
  await expect(page.getByText(/a whole number from 1 to 180/)).toBeVisible();
  await page.getByLabel('Minutes').fill('60');
  await page.keyboard.press('Enter');
  await button(page, '5 min').click();
  await expect(page.getByRole('timer')).toHaveText(/^Back in 1:0[345]:\d\d$/);
  await page.reload();
  await expect(wall.getByText('7 cakes to win')).toBeVisible();
  await expect(page.getByRole('timer')).toHaveText(/^Back in 1:0[345]:\d\d$/);
  await page.clock.fastForward('01:06:00');
  await expect(wall.getByText('Play is about to go on')).toBeVisible();

  const pair = untilComplete(plan, 2, ['sell all', 'next']);
  const [one, other] = pair.complete;
  const file = nightFile(plan, [...pair.moves, `claim ${one}+${other} Anna`, 'close']);
  await open(page, '/bingo/audit');
  await chooseFile(page, 'Choose a file', file);
  await expect(page.getByText('Taken €600.00, paid out €60.00, raised €540.00.')).toBeVisible();
  await expect(page.getByText(`Won by Anna (cards ${one} and ${other}) on call`)).toBeVisible();
});

test("a guest sees which of Tambola's prizes are left, the interval, and their part to the cent", async ({
  request,
  device,
}) => {
  const prizes = ['early-five = 10', 'corners = A cake', 'full'];
  const { code, play } = await hostByApi(request, {
    ...PRICED,
    games: [{ format: 'tambola', prizes }],
  });
  const anna = await join(await device(), code, 'Anna');
  await expect(anna.getByText('pay at the door and give this number: 9996')).toBeVisible();
  await play('sell 9996', 'call', 'award-prize 2 Bert', 'interval Tea');
  await expect(heading(anna, '2 prizes left Page 1, blue')).toBeVisible();
  await expect(anna.getByText('Interval Tea')).toBeVisible();
  await play('resume');
  const numbers = await anna
    .getByRole('table')
    .locator('td:not([data-marked], [data-blank])')
    .allTextContents();
  const marked = await anna.locator('td[data-marked]').count();
  await play(...numbers.slice(0, 5 - marked).map((text) => `call ${parseInt(text)}`));
  await expect(anna.getByText('Early five: Complete!')).toBeVisible();
  await play('award-prize 1 Bert', 'award-prize 1 Carl');
  await button(anna, 'Bingo!').click();
  await expect(anna.getByRole('list', { name: 'Your wins' })).toContainText('Early five: €3.33');
  await expect(anna.getByText('Bert: €3.34')).toBeVisible();
  await audit(anna);
});
