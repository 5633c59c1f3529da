import { gzipSync } from 'node:zlib';
import type { Browser, Page } from 'playwright-core';
import { PAGES } from '../apps/web/src/shell/pages.ts';
import { LANGUAGE_CODES } from '../packages/messages/src/languages.ts';
import { setLanguage, t, type Catalogue } from '../packages/messages/src/say.ts';
import { whileBrowsing } from './browser.ts';
import type { Measurement } from './table.ts';

/** Takes a fresh browser to a screen. */
type Visit = (page: Page) => Promise<unknown>;

const NO_GAME = 'A page with no game';

/** Stands for a value in a message. */
const ANY = '\0';

/** Matches a message, whatever its values. */
function like(message: string): RegExp {
  return new RegExp(message.replace(/[^\p{L} \0]/gu, '.').replaceAll(ANY, '.+'), 'u');
}

/** The screens in the language that is being spoken, whose pages are under `home`. */
function screensUnder(home: string): Record<string, Visit> {
  const opening =
    (path: string, text?: string): Visit =>
    async (page) => {
      await page.goto(home + path);
      await (
        text === undefined ? page.locator('h1') : page.getByText(like(text)).first()
      ).waitFor();
    };

  const [start, series] = [
    t('web.night.lobby.quick-start'),
    t('web.night.desk.series', { series: ANY }),
  ];
  const hosting: Visit = async (page) => {
    await page.goto(`${home}/bingo/night`);
    await page.getByRole('button', { name: start }).click();
    await page.getByText(like(series)).first().waitFor();
  };

  const name = t('web.room.your-name');
  const joining =
    (game: string, text: string): Visit =>
    async (page) => {
      const opened = await page.request.post('/api/rooms', { data: { game, config: {} } });
      await page.goto(`${home}/room/${((await opened.json()) as { code: string }).code}`);
      await page.getByLabel(name).fill('Guest');
      await page.keyboard.press('Enter');
      await page.getByText(text).filter({ visible: true }).first().waitFor();
    };

  const [submit, door] = [t('web.hall.open.submit'), t('web.hall.host.joining')];
  const hostingRoom: Visit = async (page) => {
    // Another tab opens the room, so that only the room's own page is weighed.
    const lobby = await page.context().newPage();
    await lobby.goto(`${home}/bingo/night?room`);
    await lobby.getByRole('button', { name: submit }).click();
    await lobby.waitForURL(/\/room\//);
    await page.goto(lobby.url());
    await page.getByRole('heading', { name: door }).waitFor();
  };

  /** What a page shows only once the workers that it starts by itself have run. */
  const worked: Readonly<Record<string, string>> = {
    '/bulls/stats': t('web.stats.no-games'),
    '/bulls/solver': t('web.solver.best', {
      standing: 'proved',
      mean: ANY,
      clues: 0,
      em: (text) => text,
    }),
    '/bingo/lottery': t('web.lottery.winning-numbers'),
    '/bingo/odds': t('web.odds.headline.ties'),
  };
  const advice = t('screen.coach.best', { best: ANY, guesses: ANY });
  const newDeck = t('web.decks.new');
  return {
    [NO_GAME]: opening('/no-such-page'),
    ...Object.fromEntries(PAGES.map(({ href }) => [href, opening(href, worked[href])])),
    'The assistant with a clue': opening('/bulls/assist?clues=1234=0/3', advice),
    'A new deck': async (page) => {
      await page.goto(`${home}/bingo/decks`);
      await page.getByRole('button', { name: newDeck }).click();
      await page.getByRole('table').waitFor();
    },
    "A night's desk": hosting,
    "A room's host": hostingRoom,
    'A guest at Bingo': joining('bingo', t('web.night.shout', { pattern: 'corners' })),
    'A guest at a duel': joining('duel', t('match.your-turn', { to: 'secret' })),
  };
}

/**
 * The compressed JavaScript that a first visit to each screen loads, in whichever language makes it
 * most, against that language's page with no game.
 */
export async function measure(): Promise<Measurement[]> {
  const screens: Record<string, Visit>[] = [];
  for (const language of LANGUAGE_CODES) {
    const catalogue = `../packages/messages/dist/${language}.js`;
    setLanguage(language, ((await import(catalogue)) as { default: Catalogue }).default);
    screens.push(screensUnder(language === 'en' ? '' : `/${language}`));
  }
  return whileBrowsing(async (browser, origin) => {
    // Side by side, since most of a visit is waiting.
    const weigh = (name: string): Promise<number[]> =>
      Promise.all(screens.map((visits) => scriptKilobytes(browser, origin, visits[name]!)));
    const baselines = await weigh(NO_GAME);
    const target = { on: 'figure', bound: 'at most', limit: 200 } as const;
    const measurements: Measurement[] = [];
    for (const screen of Object.keys(screens[0]!).filter((name) => name !== NO_GAME)) {
      const figures = await weigh(screen);
      const figure = Math.max(...figures);
      const most = figures.indexOf(figure);
      const name = `${screen} (${LANGUAGE_CODES[most]})`;
      measurements.push({ name, unit: 'kB', figure, baseline: baselines[most]!, target });
    }
    return measurements;
  });
}

/** A room's event stream never lets the network go idle, so only scripts are waited for. */
const QUIET_MS = 750;

/** Counts every script, inline and workers' ones too, until the screen shows and no more come. */
async function scriptKilobytes(browser: Browser, baseURL: string, visit: Visit): Promise<number> {
  const context = await browser.newContext({ baseURL, serviceWorkers: 'block' });
  const page = await context.newPage();
  const scripts = new Set<string>();
  page.on('response', (response) => {
    if (response.headers()['content-type']?.includes('javascript')) scripts.add(response.url());
  });
  await visit(page);
  for (let seen = 0; seen < scripts.size; await page.waitForTimeout(QUIET_MS)) seen = scripts.size;
  const texts = [(await page.locator('script:not([src])').allTextContents()).join('')];
  await context.close();
  // The browser drops a worker's responses when the worker ends, so each script is fetched again.
  for (const script of scripts) texts.push(await (await fetch(script)).text());
  return texts.reduce((bytes, source) => bytes + gzipSync(source).length, 0) / 1000;
}
