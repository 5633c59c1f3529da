import { readFileSync } from 'node:fs';
import { LANGUAGES, localeOf, type Language } from '@parlour/messages/languages';
import { expect, type Page } from '@playwright/test';
import { button } from './table.ts';

/** A message that has no values. */
export function said(language: Language, id: string): string {
  const file = new URL(`../../../packages/messages/catalogues/${language}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8'))[id];
}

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
