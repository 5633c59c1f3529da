// The pseudo-language has no plain letter and is 40% longer than English. So a plain word on its
// screens is hard-coded, and a screen that fits it has room for a translation.
import { LANGUAGES, PSEUDO } from '@parlour/messages/languages';
import { expect, type Locator, type Page } from '@playwright/test';
import { findMisfits, readTexts } from './text-faults.ts';

export const NARROW = { width: 360, height: 640 };

/** What no catalogue holds. */
const DATA = [
  // A currency, as `Intl` names it.
  /^.+ \([A-Z]{3}(?=\)$)/,
  // What the tests in screens/ type.
  /The Midwinter Bingo Evening|of the Village Swimmers|(Harvest|Spring) fair|A (hamper|cake)/,
  /Anna|Ben|Mari|hall|FRIDAY|(mine\.txt|night\.json)|CROW|COWS|word [a-i]/,
  // A code in its colours' letters.
  /[RGBYOPW]{4}/,
  // Commands, addresses and what is typed in a field or on the command line.
  /parlour (bingo tickets|serve --host)|(http:\/\/)?127\.0\.0\.1\S*|all(?=”)|(lotto|us|uk)\d\d/,
  // Seeds, series and join codes, whose alphabet has no I, L, O or U; and digests.
  /([\da-hjkmnp-tv-z]{8}){1,2}|[\dA-HJKMNP-TV-Z]{6}(\w\w)?|[\da-f]{4}( [\da-f]{4})+/,
  // BINGO's letters, keys, patterns that are named after a letter, and a paper size.
  /[A-Z]|A4/,
  // The app's name, and each language's own.
  new RegExp(['Parlour', PSEUDO, ...Object.values(LANGUAGES).map(({ name }) => name)].join('|')),
  // `Intl` has no pseudo-language, so its lists, weekdays and months are English.
  /and|Mon|Tue|Wed|Thu|Fri|Sat|Sun|February/,
];

const ANY_DATA = new RegExp(`\\b(${DATA.map(({ source }) => source).join('|')})\\b`, 'g');

/** Opens a page's address in the pseudo-language, in a second tab the size of a phone. */
export async function openInPseudo(english: Page) {
  const { pathname, search, hash } = new URL(english.url());
  const page = await english.context().newPage();
  await page.setViewportSize(NARROW);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.goto(`/${PSEUDO}${pathname}${search}${hash}`);
  await expect(page.locator('h1').first()).toBeAttached();
  return page;
}

/** Finds the main action by the place that it has among the English page's elements. */
export async function expectInReach(page: Page, english: Locator) {
  const place = await english.evaluate((own) => {
    let path = '';
    for (let step: Element = own; !step.matches('main'); step = step.parentElement!) {
      path = ` > :nth-child(${[...step.parentElement!.children].indexOf(step) + 1})${path}`;
    }
    return `main${path}`;
  });
  // A dialog that holds no work does not open by itself.
  if ((await english.page().getByRole('dialog').count()) > (await page.getByRole('dialog').count()))
    return;
  const { y, height } = (await page.locator(place).boundingBox())!;
  expect.soft(y + height, "the pseudo-language's main action").toBeLessThanOrEqual(NARROW.height);
}

export async function checkView(page: Page, after = 'opening it') {
  const texts = new Set(await page.evaluate(readTexts));
  const plain = [...texts].filter((text) => /[a-z]/i.test(text.replace(ANY_DATA, '')));
  expect.soft(plain, `hard-coded text after ${after}`).toEqual([]);
  expect.soft(await page.evaluate(findMisfits), `what does not fit after ${after}`).toEqual([]);
}

/** The controls that have been pressed, by page. Screens share many, and one look is enough. */
const PRESSED: Record<string, string[]> = {};

/** Checks what is shown, and then all that its folds, dialogs, toggles and tabs reveal. */
export async function checkAllViews(page: Page, path: string) {
  const pressed = (PRESSED[path] ??= []);
  let press: string | undefined;
  do {
    await settle(page);
    await checkView(page, press);
  } while ((press = await revealMore(page, pressed)));
}

/** Waits until all is drawn and nothing is under way: no text but a digest ends in an ellipsis. */
export async function settle(page: Page) {
  await expect(page.getByText(/(?<![\da-f]{4})…$/).filter({ visible: true })).toHaveCount(0);
  // A chart's code comes later than its page.
  await expect(page.locator('[class*=_placeholder]:visible')).toHaveCount(0);
  await page.evaluate(async () => {
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    await document.fonts.ready;
  });
}

/**
 * Opens the folds, or else the next dialog, or else presses the next toggle, and says which.
 * Toggles go from the last to the first, so that what a tab holds comes before the other tabs.
 */
async function revealMore(page: Page, pressed: string[]): Promise<string | undefined> {
  const press = await page.evaluate((pressed) => {
    const dialog = [...document.querySelectorAll<HTMLDialogElement>('dialog[open]')].at(-1);
    const find = (selector: string) =>
      [...(dialog ?? document).querySelectorAll<HTMLElement>(selector)].filter((found) =>
        found.checkVisibility(),
      );
    const folds = find('details:not([open]) > summary');
    folds.forEach((fold) => fold.click());
    if (folds.length > 0) return { name: 'unfolding' };

    // One that has no word, such as a number on a card, reveals none.
    const toggles = find('[aria-pressed=false]').filter((it) => /\p{L}{2}/u.test(it.textContent));
    const nameOf = (control: Element) => control.ariaLabel ?? control.textContent;
    const next = [...find('[aria-haspopup=dialog]:enabled'), ...toggles.reverse()].find(
      (control) => !pressed.includes(nameOf(control)),
    );
    if (next) {
      const named = { name: nameOf(next), opens: next.ariaHasPopup !== null };
      next.click();
      return named;
    }
    dialog?.close();
    return dialog && { name: 'closing a dialog' };
  }, pressed);
  if (press?.opens) await expect(page.locator('dialog[open]').last()).toBeVisible();
  if (press) pressed.push(press.name);
  return press?.name;
}
