import { LANGUAGES, localeOf, type Language } from '@parlour/messages/languages';
import { expect, type Page } from '@playwright/test';
import { readCatalogue } from '../../../packages/messages/scripts/catalogue.ts';
import { button } from './table.ts';

/** A message that has no values. */
export const said = (language: Language, id: string) => readCatalogue(language)[id]!;

export const switchOf = (page: Page) => page.locator('[popovertarget]:visible');

/** Waits until a page is in a language, and can be played. */
export async function isIn(page: Page, language: Language) {
  await expect(page.locator(`html[lang=${localeOf(language)}] h1`)).toBeVisible();
}

export async function chooseLanguage(page: Page, language: keyof typeof LANGUAGES) {
  await switchOf(page).click();
  await button(page, LANGUAGES[language].name).click();
  await isIn(page, language);
}
