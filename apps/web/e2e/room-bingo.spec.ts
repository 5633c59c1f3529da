import { readFile } from 'node:fs/promises';
import { dealTicket, FORMATS } from '@parlour/engine/internal/bingo';
import { expect, type Page } from '@playwright/test';
import { restHand } from './accidents.ts';
import { called as calledOn } from './night.ts';
import {
  auditThemes,
  codeOf,
  giveName,
  holdMoves,
  hostByApi,
  join,
  lost,
  marks,
  openRoom,
  PHONE,
  test,
  verdict,
} from './rooms.ts';
import { alerts, button, heading, open } from './table.ts';

const SERIES = 'hall';
const rowsOf = (serial: number) =>
  dealTicket(FORMATS.us75, SERIES, serial).map((row) => row.filter((cell) => cell !== null));
const ascending = (numbers: number[]) => numbers.toSorted((a, b) => a - b);
const guests = (host: Page) => host.getByRole('list', { name: 'Guests' }).getByRole('listitem');

/** Balls after which the last one completes a row on the first two phones and on one paper card. */
function tie() {
  const rowWith = (serial: number, ball: number) =>
    rowsOf(serial).find((row) => row.includes(ball));
  const last = rowsOf(9996)
    .flat()
    .find((ball) => rowWith(9995, ball))!;
  const paper = Array.from({ length: 40 }, (_, index) => index + 1).find((serial) =>
    rowWith(serial, last),
  )!;
  const rows = [9996, 9995, paper].flatMap((serial) => rowWith(serial, last)!);
  return { before: [...new Set(rows)].filter((ball) => ball !== last), last, paper };
}

async function enterBalls(host: Page, balls: number[]) {
  for (const ball of balls) {
    await host.getByLabel('Ball drawn').fill(String(ball));
    await host.keyboard.press('Enter');
    await expect(
      host.getByRole('img', { name: new RegExp(`^Called so far.* ${ball}$`) }),
    ).toBeVisible();
  }
}

async function downloaded(page: Page, label: string) {
  const download = page.waitForEvent('download');
  await button(page, label).click();
  return readFile(await (await download).path(), 'utf8');
}

test('a host, a projector and three phones play through a reconnect and a tie with paper', async ({
  page: host,
  device,
}) => {
  test.slow();
  const { before, last, paper } = tie();
  const code = await openRoom(host, { series: SERIES, cards: 40 });
  const projector = await device({ viewport: { width: 1280, height: 720 } });
  await projector.goto(`/room/${code}/projector`);
  await expect(projector.getByRole('img', { name: `QR code for ${host.url()}` })).toBeVisible();

  const anna = await join(await device(), code, 'Anna');
  const ben = await join(await device(), code, '<b>x</b>');
  const cleo = await device();
  await open(cleo, '/room');
  await cleo.getByLabel('Join code').fill(` ${code.slice(0, 3)} ${code.slice(3)}`.toLowerCase());
  await button(cleo, 'Find the room').click();
  await giveName(cleo, 'Cleo');
  await expect(cleo.getByRole('table', { name: 'Card 9994' })).toBeVisible();
  await expect(guests(host)).toHaveText([/Cleo/, /<b>x<\/b> Card 9995/, /Anna/]);
  await expect(projector.getByText('3 guests in')).toBeVisible();
  await button(projector, 'Click for full screen').click();
  await expect(projector.getByRole('button')).toHaveCount(0);
  await auditThemes(projector);

  await expect(host.getByRole('navigation').locator('[aria-current=true]')).toHaveText('Host');
  await host.getByRole('group', { name: 'Way of calling' }).getByRole('button').last().click();
  await enterBalls(host, before.slice(0, 3));
  await expect(projector.getByText(code, { exact: true })).toBeInViewport({ ratio: 1 });
  await ben.context().setOffline(true);
  await expect(lost(ben)).toBeInViewport();
  await auditThemes(ben);
  await enterBalls(host, before.slice(3));
  await button(anna, 'Bingo!').click();
  await expect(verdict(anna, `Card 9996 still needs ${last}.`)).toBeInViewport();
  await auditThemes(anna);
  await enterBalls(host, [last]);
  await expect(verdict(anna, 'still needs')).toBeHidden();
  await button(anna, 'Bingo!').click();
  await expect(verdict(anna, 'Bingo! You won.')).toBeVisible();

  const called = [...before, last];
  const due = ascending(
    rowsOf(9995)
      .flat()
      .filter((ball) => called.includes(ball)),
  );
  expect(await marks(ben)).not.toEqual(due);
  await ben.context().setOffline(false);
  await expect(lost(ben)).toBeHidden();
  await expect.poll(() => marks(ben)).toEqual(due);
  await button(ben, 'Bingo!').click();
  await expect(verdict(ben, 'Bingo! You won.')).toBeVisible();
  await button(cleo, 'Bingo!').click();
  await expect(verdict(cleo, /Card 9994 still needs/)).toBeVisible();

  await button(host, 'Check a claim').click();
  await host.getByLabel('Serial on the card').fill(String(paper));
  await host.keyboard.press('Enter');
  await host.getByLabel("Winner's name").fill('Dora');
  await button(host, 'Award the prize').click();
  const shared = `by Anna (card 9996), <b>x</b> (card 9995) and Dora (card ${paper}) on call ${called.length}`;
  for (const page of [projector, anna, ben]) {
    await expect(page.getByText(`shared ${shared}.`)).toBeVisible();
    await expect(page.locator('b')).toHaveCount(0);
  }
  for (const page of [host, projector, anna]) await auditThemes(page);

  await button(host, 'Winners').click();
  await expect(host.getByText('file comes once the room is closed')).toBeVisible();
  await expect(button(host, "The night's file")).toBeHidden();
  await button(host, 'Close the night').click();
  await host.getByRole('dialog').getByRole('button', { name: 'Close the night' }).click();
  await expect(heading(projector, 'Thank you for playing!')).toBeVisible();
  await expect(ben.getByRole('list', { name: 'Your wins' })).toContainText('shared Card 9995');
  await expect(cleo.getByText(`Shared ${shared}`)).toBeVisible();
  await auditThemes(cleo);
  expect(await downloaded(host, 'Winners as CSV')).toMatch(/Anna[^]*<b>x<\/b>[^]*Dora/);
  expect(JSON.parse(await downloaded(host, "The night's file")).announced[0].called).toEqual(
    called,
  );
  await open(projector, `/room/${code}`);
  await expect(heading(projector, 'This room is closed')).toBeVisible();
  await auditThemes(projector);
});

test('a winner who is beaten by an earlier win on paper is told why', async ({
  device,
  request,
}) => {
  const { code, play } = await hostByApi(request, { series: SERIES, format: 'us75' });
  const anna = await join(await device(), code, 'Anna');
  await play(
    ...new Set([1, 9996].flatMap((serial) => rowsOf(serial)[0]!.map((ball) => `call ${ball}`))),
  );
  await expect(verdict(anna, 'Card 9996 is complete.')).toBeVisible();
  await button(anna, 'Bingo!').click();
  await expect(verdict(anna, 'Bingo! You won.')).toBeVisible();
  await play('claim 1 Dora');
  await expect(
    verdict(anna, /an earlier win takes the prize.*Dora \(card 1\) on call 5/),
  ).toBeInViewport();
  await anna.setViewportSize({ width: 1366, height: 768 });
  await expect(anna.getByRole('img', { name: /^Called so far/ })).toBeInViewport();
  await auditThemes(anna);
});

test('marks made by hand survive a reload, start afresh each game, and suit a quick finger', async ({
  device,
  request,
}) => {
  const { code, play } = await hostByApi(request, {
    series: SERIES,
    games: ['us75: line = A cake', 'uk90'],
  });
  await play('cards-each 2');
  const phone = await device();
  await open(phone, `/room/${code}`);
  await button(phone, 'Get my cards').click();
  await expect(alerts(phone)).toHaveText('Give a name to play under.');
  await auditThemes(phone);
  await giveName(phone, 'Anna');
  await expect(heading(phone, 'A cake')).toBeVisible();
  await expect(phone.getByRole('table')).toHaveCount(2);

  const [called, missed, uncalled] = rowsOf(9995)[0]!;
  const cell = (ball: number) =>
    phone
      .getByRole('table', { name: 'Card 9995' })
      .getByRole('button', { name: `Mark ${ball}`, exact: true });
  await button(phone, 'Mark by hand').click();
  await play(`call ${called}`, `call ${missed}`);
  for (const ball of [called!, missed!, uncalled!, missed!]) await cell(ball).click();
  await expect.poll(() => marks(phone)).toEqual([called, uncalled]);
  await auditThemes(phone);
  // Another tab has only what is saved.
  const second = await phone.context().newPage();
  await second.goto(phone.url());
  await expect.poll(() => marks(second)).toEqual([called, uncalled]);
  await second.close();
  await phone.reload();
  await expect(cell(uncalled!)).toHaveAttribute('aria-pressed', 'true');
  expect(await marks(phone)).toEqual([called, uncalled]);

  await play('end');
  await expect(phone.getByText('game 2 of 2 starts here')).toBeVisible();
  await play('next');
  await expect(phone.getByText('Game 2 · 2 cards · Anna')).toBeVisible();
  const cells = phone.getByRole('button', { name: /^Mark \d/ });
  await expect(cells).toHaveCount(30);
  expect(await marks(phone)).toEqual([]);

  for (const [width, height] of [
    [640, 360],
    [430, 800],
    [320, 568],
  ]) {
    await phone.setViewportSize({ width: width!, height: height! });
    const sides = await cells.evaluateAll((all) =>
      all.flatMap(({ clientWidth, clientHeight }) => [clientWidth, clientHeight]),
    );
    expect(Math.min(...sides), `a cell at ${width} px`).toBeGreaterThanOrEqual(44);
  }
  // Leftwards and near the edge, where the last mark is still landing. Then one is taken back.
  const row = (await cells.all()).slice(0, 5).reverse();
  const boxes = await Promise.all(row.map(async (one) => (await one.boundingBox())!));
  for (const { x, y, width, height } of [...boxes, boxes[4]!])
    await phone.touchscreen.tap(x + width - 4, y + height / 2);
  await expect.poll(() => marks(phone)).toHaveLength(4);
  await auditThemes(phone);
});

test('a programme that is slow to save leaves the host on the tab chosen since', async ({
  page,
}) => {
  await openRoom(page);
  await button(page, 'Programme').click();
  await button(page, 'Add a game').click();
  const answer = await holdMoves(page);
  await button(page, 'Save the programme').click();
  await button(page, 'Winners').click();
  answer();
  await expect(page.getByText(/^Game 1 of 2/)).toBeVisible();
  await restHand(page);
  await expect(button(page, 'Winners')).toHaveAttribute('aria-pressed', 'true');
});

test('the host plans a programme, locks the room, removes a guest and finds the room again', async ({
  page: host,
  device,
}) => {
  await open(host, '/bingo/night');
  await button(host, 'Open a room').click();
  await expect(heading(host, 'Open a room')).toBeVisible();
  await auditThemes(host);
  await host.getByText('Cards already printed').click();
  await host.getByLabel('Series code').fill(SERIES);
  await host.getByLabel('Cards for each guest').selectOption('3');
  await button(host, 'Plan a programme').click();
  await host.getByLabel('Title').fill('Harvest supper');
  await button(host, 'Add a game').click();
  await button(host, 'Start the night').click();
  const code = await codeOf(host);
  await expect(host.getByText(`Game 1 of 2 · 75-ball American · series ${SERIES}`)).toBeVisible();
  const anna = await join(await device(), code, 'Anna');
  await expect(anna.getByRole('table')).toHaveCount(3);

  const two = host.getByRole('group', { name: 'Cards each' }).getByText('2');
  await two.click();
  await expect(two).toHaveAttribute('aria-pressed', 'true');
  await host.evaluate(() => scrollTo(0, 0));
  await host.getByRole('link', { name: 'Invite or lock' }).click();
  await expect(button(host, 'Lock the room')).toBeInViewport();
  await button(host, 'Lock the room').click();
  const late = await device();
  await open(late, `/room/${code}`);
  await expect(heading(late, 'This room is locked')).toBeVisible();
  await auditThemes(late);
  await button(host, 'Remove Anna').click();
  await auditThemes(host);
  await button(host, 'Remove').click();
  await expect(heading(anna, 'The host has removed you')).toBeVisible();
  await expect(button(anna, 'Join again')).toBeHidden();
  await auditThemes(anna);

  await open(host, '/bingo/night');
  await expect(host.getByRole('list', { name: 'Your rooms' })).toContainText('Harvest supper');
  await host.getByRole('link', { name: `Return ${code}` }).click();
  await button(host, 'Unlock the room').click();
  await giveName(late, 'Ben');
  await expect(guests(host)).toHaveText([/Ben Cards 9992–9993/]);
  await button(anna, 'Join again').click();
  await giveName(anna, 'Anna');
  await expect(anna.getByRole('table', { name: 'Card 9990' })).toBeVisible();
  await host.setViewportSize(PHONE.viewport);
  await auditThemes(host);
});

test("a clicker calls from the projector's window, and a guest's Bingo stops the timer", async ({
  page: host,
  device,
}) => {
  const code = await openRoom(host, { series: SERIES, cards: 0 });
  const anna = await join(await device(), code, 'Anna');
  const opened = host.waitForEvent('popup');
  await button(host, 'Projector').click();
  const projector = await opened;
  await expect(heading(projector, 'Eyes down!')).toBeVisible();
  await projector.keyboard.press('PageDown');
  await expect(heading(host, 'Call 1 of 75')).toBeVisible();
  await button(host, 'Undo').click();
  await expect(heading(host, 'Eyes down!')).toBeVisible();

  const ways = host.getByRole('group', { name: 'Way of calling' }).getByRole('button');
  await ways.last().click();
  await enterBalls(host, rowsOf(9996)[0]!);
  await ways.filter({ hasText: /timer/i }).click();
  await button(host, 'Resume').click();
  await button(host, 'Draw a ball').click();
  await calledOn(host, 6);
  await restHand(host);
  await button(host, 'Resume').click();
  await expect(button(host, 'Pause')).toBeVisible();
  await button(anna, 'Bingo!').click();
  await expect(host.getByRole('list', { name: 'Winners' })).toContainText('Anna (card 9996)');
  await expect(button(host, 'Resume')).toBeVisible();
});

test('a large hall is listed a few guests at a time, and searched', async ({
  page: host,
  request,
}) => {
  const count = 200;
  const code = await openRoom(host);
  for (let guest = 1; guest <= count; guest++)
    await request.post(`/api/rooms/${code}/players`, { data: { name: `Guest ${guest}` } });
  await expect(heading(host, /^[\d,]+ guests$/)).toHaveText(`${count} guests`);
  await expect(guests(host)).toHaveCount(6);
  await host.getByLabel('Find a name or a card').fill('9990');
  await expect(guests(host)).toHaveText([/Guest 7 Card 9990/]);
  await host.getByLabel('Find a name or a card').fill('guest 1');
  await host.getByRole('button', { name: /^Show more/ }).click();
  await expect(guests(host)).toHaveCount(30);
});
