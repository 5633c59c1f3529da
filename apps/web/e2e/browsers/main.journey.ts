import { writeFile } from 'node:fs/promises';
import { dealTicket, FORMATS } from '@parlour/engine/internal/bingo';
import { expect } from '@playwright/test';
import { extractText } from 'unpdf';
import { nightFile, untilComplete } from '../night.ts';
import type { Device } from './device.ts';
import { test } from './devices.ts';

async function marks(device: Device) {
  return (await device.texts('td[data-marked]')).flatMap((text) => parseInt(text) || []);
}

async function roomOf(device: Device) {
  await expect.poll(() => device.driver.getCurrentUrl()).toMatch(/\/room\/\w{6}$/);
  return new URL(await device.driver.getCurrentUrl()).pathname;
}

test('a round with the coach outlasts a reload', async ({ phone }) => {
  await phone.open('/bulls?secret=2381');
  await phone.press(...'4567', 'Guess', 'Coach');
  // 5 × 4 × 3 × 2 codes are made of 1, 2, 3, 8 and 9.
  await phone.sees('120 secrets remain.');
  await phone.press('Hint');
  await phone.sees('4, 5, 6 and 7 cannot be in the secret.');
  await phone.press('Best guess');
  await phone.sees(/A best guess is \d{4}/);
  await phone.picture('coach');
  await phone.reload();
  await phone.sees(/4567.*0 bulls/);
  await phone.fill('Your guess', '2381\n');
  await phone.sees('You cracked it in 2 guesses');
  await phone.press('Review this round');
  await phone.sees('It was 1 of 120 secrets left');
  await phone.picture('review');
});

test('words, pegs and a puzzle are played', async ({ phone }) => {
  await phone.open('/bulls/words?secret=cows');
  await phone.press(...'CROW', 'Guess');
  await phone.sees(/CROW.*1 bull, 2 cows/);
  await phone.picture('words');
  await phone.open('/bulls?rules=pegs&secret=1256');
  await phone.press('red', 'red', 'green', 'blue', 'Guess');
  await phone.sees('red, red, green, blue: RRGB1 bull, 1 cow');
  await phone.picture('pegs');
  await phone.open('/bulls/practice?seed=s9');
  await phone.picture('practice');
  await phone.fill('Your guess', '7814\n');
  await phone.sees('Solved');
});

test('a race is won', async ({ phone }) => {
  await phone.open('/bingo/race?seed=a&pace=manual');
  await phone.press('Start');
  for (let call = 2; call <= 30; call++) await phone.press('Next');
  await phone.sees('Call 30');
  await phone.press(...[63, 66, 62, 71, 67].map((ball) => `Mark ${ball}`));
  await phone.picture('race');
  const gap = await phone.driver.executeScript(() => {
    const boxOf = (name) => document.querySelector(name)!.getBoundingClientRect();
    return boxOf('td').top - boxOf('th').bottom;
  });
  expect(gap, "a card's first row is below its heading").toBeGreaterThanOrEqual(0);
  await phone.press('Bingo!');
  await phone.sees('Bingo! You won on call 30.');
  await phone.picture('race-won');
});

test('cards come as a PDF', async ({ phone }) => {
  await phone.open('/bingo/cards?seed=friday');
  await phone.fill('Title', 'Jõulubingo');
  await phone.fill('Number of cards', '7');
  await phone.sees('7 cards on 2');
  await phone.picture('cards');
  const { text } = await extractText(await phone.download('Download PDF'));
  expect(text).toHaveLength(2);
  expect(text[0]).toContain('Jõulubingo');
  const numbers = dealTicket(FORMATS.lotto75, 'friday', 1).flat();
  expect(text[0].replace(/\s+/g, ' ')).toContain(numbers.join(' '));
});

test("a deck's picture is kept, shown and printed", async ({ phone }, info) => {
  await phone.open('/bingo/decks');
  await phone.press('New deck');
  await phone.fill('Title', 'Letters');
  await phone.fill('Words or questions', [...'ABCDEFGH'].join('\n'));
  await writeFile(info.outputPath('photo.png'), await phone.driver.takeScreenshot(), 'base64');
  await phone.chooseFile('Add photos', info.outputPath('photo.png'));
  const isDrawn = 'return document.querySelector("table img")?.naturalWidth > 0';
  await expect.poll(() => phone.driver.executeScript(isDrawn)).toBe(true);
  await phone.reload();
  await expect.poll(() => phone.driver.executeScript(isDrawn)).toBe(true);
  await phone.control('Print cards');
  await phone.picture('deck');
  await phone.press('Print cards');
  expect(Buffer.from(await phone.download('Download PDF')).includes('/Subtype /Image')).toBe(true);
  await phone.picture('deck-cards');
});

test("a night's desk calls, checks a claim and awards it", async ({ phone }, info) => {
  const night = { cards: 120, games: ['us75: line = A hamper, full'] };
  const { moves, complete } = untilComplete(night);
  await writeFile(info.outputPath('night.json'), nightFile(night, moves.slice(1)));
  await phone.open('/bingo/night');
  await phone.chooseFile("Open a night's file", info.outputPath('night.json'));
  await phone.press('Next ball');
  await phone.sees(`Call ${moves.length} `);
  await phone.picture('desk');
  await phone.press('Check a claim');
  await phone.fill('Serial on the card', `${complete[0]}\n`);
  await phone.fill("Winner's name", 'Ülle');
  await phone.picture('claim');
  await phone.press('Award the prize');
  await phone.sees('Won by Ülle');
  await phone.reload();
  await phone.sees('Won by Ülle');
});

test('a card goes by link to a phone, which keeps its marks', async ({ laptop, phone }) => {
  await laptop.open('/bingo/cards?seed=friday&links');
  await laptop.press('One by one');
  const link = new URL(await (await laptop.control('Link')).getAttribute('value'));
  await laptop.picture('link');
  await phone.open(link.pathname + link.search + link.hash);
  const [[number]] = dealTicket(FORMATS.lotto75, 'friday', 1);
  await phone.press(`Mark ${number}`);
  await phone.sees('1 marked');
  await phone.reload();
  await expect.poll(() => marks(phone)).toEqual([number]);
  await phone.picture('card');
});

test('a guest joins a room, marks, reloads and wins', async ({ laptop, phone }) => {
  await laptop.open('/bingo/night');
  // Otherwise it would play with any cards that this laptop has made.
  await laptop.press('75-ball American', 'Open a room', 'Open the room');
  await phone.open(await roomOf(laptop));
  await phone.picture('door');
  await phone.fill('Your name', 'Anna\n');
  await phone.press('Mark by hand');
  await laptop.sees('Anna');
  const row = (await phone.texts('tbody tr:first-child td')).map((text) => parseInt(text));
  await laptop.press('Real drum');
  for (const [at, ball] of row.entries()) {
    if (at === 3) await Promise.all([phone.reload(), laptop.reload()]);
    await laptop.fill('Ball drawn', `${ball}\n`);
    await laptop.sees(`Call ${at + 1} `);
    await phone.press(`Mark ${ball}`);
    await expect.poll(() => marks(phone)).toEqual(row.slice(0, at + 1));
  }
  await phone.sees('is complete.');
  await phone.picture('guest');
  await phone.press('Bingo!');
  await phone.sees('Bingo! You won.');
  await laptop.sees('Won by Anna');
  await phone.picture('won');
  await laptop.picture('host');
});

test('friends duel on two devices', async ({ laptop, phone }) => {
  await laptop.open('/bulls/duel');
  await laptop.press('Friend by link');
  await laptop.fill('Your name', 'Anna\n');
  await phone.open(await roomOf(laptop));
  await laptop.press(...'2381', 'Keep secret');
  await phone.sees('Anna challenges you');
  await phone.fill('Your name', 'Ben\n');
  await phone.press(...'6875', 'Keep secret');
  await laptop.sees('Make a guess.');
  await laptop.press(...'1234', 'Guess');
  await phone.sees('Make a guess.');
  await phone.picture('duel');
  await phone.press(...'2381', 'Guess');
  await phone.sees('You won in 1 guess.');
  await laptop.sees('Ben won');
});
