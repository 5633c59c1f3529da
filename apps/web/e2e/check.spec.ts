import {
  dealTickets,
  drawBalls,
  FORMATS,
  MAX_FILE_BYTES,
  runLottery,
  ticketsAsCsv,
  ticketsAsText,
} from '@parlour/engine/internal/bingo';
import { expect, type Page } from '@playwright/test';
import { alerts, button, counted, heading, open, test } from './table.ts';

const TICKET = '1 30 34 55 75\n10 16 40 50 67\n5 20 38 48 61\n4 26 43 49 70\n15 17 33 51 66';

const box = (page: Page) => page.getByLabel('Tickets, a row a line');
const drawn = (page: Page) => page.getByLabel('Drawn balls');
const checked = (page: Page) =>
  page.getByRole('list', { name: 'Checked tickets' }).getByRole('listitem');
const upload = (page: Page, buffer: Buffer) =>
  page.locator('[type=file]').setInputFiles({ name: 'tickets.csv', mimeType: 'text/csv', buffer });

test.beforeEach(({ page }) => open(page, '/bingo/check'));

test('a typed ticket says what it needs, and then the call it won on', async ({ page }) => {
  await box(page).fill(TICKET);
  await button(page, 'Check').click();
  await expect(page.getByText('Add the drawn balls to see who won.')).toBeVisible();
  await drawn(page).fill('1 75 15');
  await drawn(page).press('Enter');
  await expect(checked(page)).toContainText('Corner game: Needs 66');
  await drawn(page).fill('1, 75, 15, 66');
  await expect(checked(page)).toBeHidden();
  await drawn(page).press('Enter');
  await expect(checked(page)).toContainText('Corner game: Won on call 4');
  await expect(page.getByRole('cell', { name: 'winning' })).toHaveCount(4);

  await page.getByRole('combobox').selectOption('lotto75');
  await page.getByRole('button', { name: /^Check for/ }).click();
  await page.getByRole('radio', { name: /^Row/ }).check();
  await button(page, 'Use this pattern').click();
  await button(page, 'Check').click();
  await expect(checked(page)).toContainText('Needs 30, 34 and 55');
});

test('a file from a spreadsheet reads as the clean ticket does', async ({ page }) => {
  const rows = TICKET.replaceAll(' ', ';').replaceAll('\n', '\r\n');
  await upload(page, Buffer.from(`\uFEFFÕhtu;;;;\r\n;;;;\r\nb;i;n;g;o\r\n${rows}\r\n;;;;`));
  await expect(page.getByRole('cell')).toHaveText(TICKET.split(/\s/));
});

test("tickets keep their labels and their holders' names, and a shared label is remarked on", async ({
  page,
}) => {
  const whole = TICKET.split(/\s/).join();
  await box(page).fill(`A-17,"Anna; Bob",${whole}\nA-17,Cleo,${whole.replace('75', '76')}`);
  await button(page, 'Check').click();
  await expect(checked(page)).toContainText('Ticket A-17 (Anna; Bob)');
  await expect(page.getByRole('list', { name: 'Faults' })).toHaveText(/^Ticket A-17 \(Cleo\)\./);
  await expect(page.getByText('More than one ticket has the label "A-17".')).toBeVisible();
});

test('faults are named with their line, and the other tickets are still checked', async ({
  page,
}) => {
  await box(page).fill(TICKET.replace('40', '4O'));
  await button(page, 'Check').click();
  await expect(alerts(page)).toHaveText('Line 2: "4O" is not a number.');
  await box(page).fill(`${TICKET}\n\n${TICKET.replace('75', '76')}`);
  await button(page, 'Check').click();
  await expect(heading(page, '1 valid ticket, 1 with a fault')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Faults' })).toHaveText(/^Ticket 2\. .*line 7.*76/i);
  await drawn(page).fill('5 9 5');
  await button(page, 'Check').click();
  await expect(alerts(page)).toHaveText('Ball 5 is listed twice.');
});

test('a file that is too large is refused, and one in UTF-16 is read', async ({ page }) => {
  let workers = 0;
  page.on('worker', () => workers++);
  await upload(page, Buffer.alloc(MAX_FILE_BYTES + 1, ' '));
  await expect(alerts(page)).toHaveText('"tickets.csv" is over the limit of 8 MiB.');
  // Only a worker reads files.
  expect(workers).toBe(0);
  await upload(page, Buffer.from(`\uFEFF${TICKET}`, 'utf16le'));
  await expect(heading(page, '1 valid ticket')).toBeVisible();
});

for (const format of Object.values(FORMATS)) {
  test(`10,000 ${format.id} tickets have the lottery's winners`, async ({ page }) => {
    const config = { format: format.id, balls: format.usualDraw, tickets: 10_000 };
    await drawn(page).fill(drawBalls(format, 'demo').join(' '));
    await upload(page, Buffer.from(ticketsAsCsv(format, dealTickets(format, 'demo', 10_000))));
    await expect(heading(page, '10,000 valid tickets')).toBeVisible();
    // A CSV does not name its format, and 90-ball tickets look alike.
    const readAs = format.strip ? FORMATS.uk90 : format;
    await expect(page.getByText(`Read as ${readAs.title}.`)).toBeVisible();
    if (readAs !== format) {
      await page.getByLabel('Format').selectOption(format.id);
      await button(page, 'Check').click();
    }
    const tally = page.getByRole('group', { name: 'Prizes' }).getByRole('button');
    const counts = Object.values(runLottery(config, 'demo').winners);
    await expect(tally.locator('strong')).toHaveText(counts.map((n) => counted(n, 'winner')));
    await tally.first().click();
    await button(page, 'Show more tickets').click();
    await expect(checked(page).filter({ hasText: 'Won on call' })).toHaveCount(40);
  });
}

test('a long paste is checked without going through the text box', async ({ page, context }) => {
  await context.grantPermissions(['clipboard-write']);
  const text = ticketsAsText(FORMATS.us75, dealTickets(FORMATS.us75, 'demo', 10_000));
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await box(page).press('ControlOrMeta+v');
  await expect(heading(page, '10,000 valid tickets')).toBeVisible();
  await button(page, 'Remove the file').click();
  await expect(box(page)).toBeEmpty();
});

test("a game's JSON is judged on its own draw and pattern", async ({ page }) => {
  const ticket = TICKET.split('\n').map((row) => row.split(' ').map(Number));
  await box(page).fill(JSON.stringify({ ticket, drawn: [9, 1, 30, 34, 55, 75], pattern: 'row' }));
  await button(page, 'Check').click();
  await expect(checked(page)).toContainText('Won on call 6');
});
