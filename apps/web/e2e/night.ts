import { readFile } from 'node:fs/promises';
import { replay, unwrap } from '@parlour/engine';
import {
  closenessOf,
  exportNight,
  nightGame,
  parseNightConfig,
} from '@parlour/engine/internal/night';
import { expect, type Page } from '@playwright/test';
import { button, heading, open } from './table.ts';

function recordOf(config: object, moves: string[]) {
  return {
    version: nightGame.version,
    id: 'fixed',
    game: nightGame.id,
    seed: 'hall',
    config: unwrap(parseNightConfig(config)),
    startedAt: '2026-12-01T19:30:00.000Z',
    moves: moves.map((text) => ({ by: 0, text })),
  };
}

/** The file of a night under a fixed seed, and the host's view of it. */
export const nightFile = (config: object, moves: string[] = []) =>
  exportNight(recordOf(config, moves));
export const nightView = (config: object, moves: string[] = []) =>
  nightGame.view(unwrap(replay(nightGame, recordOf(config, moves))).state, 0);

export const calls = (count: number) => Array<string>(count).fill('call');

/** The calls after which so many cards have the open prize, and those cards. */
export function untilComplete(config: object, count = 1, before: string[] = []) {
  for (const moves = [...before]; ; moves.push('call')) {
    const { complete } = closenessOf(nightView(config, moves))!;
    if (complete.length >= count) return { moves, complete };
  }
}

export async function chooseFile(page: Page, label: string, text: string) {
  const chooser = page.waitForEvent('filechooser');
  await button(page, label).click();
  const file = { name: 'night.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await (await chooser).setFiles(file);
}

/** Opens a night under the fixed seed, as if its file came from another browser. */
export async function openNight(page: Page, config: object, moves: string[] = []) {
  await open(page, '/bingo/night');
  await chooseFile(page, "Open a night's file", nightFile(config, moves));
  await expect(button(page, 'Quick start')).toBeHidden();
  await expect(page.getByText(/· series [\w@]+$/).first()).toBeVisible();
}

export async function openProjector(page: Page) {
  const opened = page.waitForEvent('popup');
  await button(page, 'Projector').click();
  const projector = await opened;
  await expect(projector.getByText(/^Game \d+ .*·/)).toBeVisible();
  return projector;
}

const board = (page: Page) => page.getByRole('img', { name: /^Called so far/ });

/** Waits for so many balls on a window's board, and gives them in call order. */
export async function called(page: Page, count: number) {
  const list = count === 0 ? 'none' : `\\d+(, \\d+){${count - 1}}`;
  await expect(board(page)).toHaveAccessibleName(new RegExp(`: ${list}$`));
  return ((await board(page).getAttribute('aria-label'))!.match(/\d+/g) ?? []).map(Number);
}

/** Presses a key late enough not to be a bounce. The test must have installed the clock. */
export async function press(page: Page, key: string) {
  await page.clock.fastForward(500);
  await page.keyboard.press(key);
}

/** From here on, time passes only when the test says so. */
export async function stopClock(page: Page) {
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 600_000);
}

export async function check(page: Page, serial: number | string) {
  if (!(await page.getByRole('dialog').isVisible())) await button(page, 'Check a claim').click();
  await page.getByLabel(/^(Serial on the|Number of the book or) card/).fill(String(serial));
  await page.keyboard.press('Enter');
}

export async function awardTo(page: Page, name: string) {
  await page.getByLabel("Winner's name").fill(name);
  await button(page, 'Award the prize').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

/** Presses a button that asks first, and agrees. */
export async function confirm(page: Page, label: string, action = label) {
  await button(page, label).click();
  await page.getByRole('dialog').getByRole('button', { name: action }).click();
  await expect(heading(page, `${action}?`)).toBeHidden();
}

export async function downloaded(page: Page, label: string) {
  const download = page.waitForEvent('download');
  await button(page, label).click();
  return readFile(await (await download).path(), 'utf8');
}

export async function correctCall(page: Page, at: number, wrong: string, ball?: number) {
  await button(page, 'Correct a call').click();
  await page.getByLabel('The ball as it was entered').selectOption(String(at));
  await page.getByLabel(wrong).check();
  if (ball) await page.getByLabel(/^The (right|missed) ball/).fill(String(ball));
  await button(page, ball ? 'Correct it' : 'Strike it out').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}
