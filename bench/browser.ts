import { execFileSync } from 'node:child_process';
import { chromium, type Browser } from 'playwright-core';
import { whileServing } from '../tests/serving.ts';
import { PARLOUR } from './timing.ts';

/** Runs Chromium and the built web app until `visit` ends. */
export async function whileBrowsing<Value>(
  visit: (browser: Browser, origin: string) => Promise<Value>,
): Promise<Value> {
  const browser = await chromium.launch({
    executablePath:
      process.env.CHROMIUM ?? execFileSync('which', ['chromium'], { encoding: 'utf8' }).trim(),
    args: ['--disable-background-networking'],
  });
  try {
    return await whileServing(PARLOUR, (origin) => visit(browser, origin));
  } finally {
    await browser.close();
  }
}
