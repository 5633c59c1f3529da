import TERMINAL from '../dist/index.js';
import type { Language } from './languages.ts';
import { currentLanguage, setLanguage } from './say.ts';

/** Makes the terminal speak a language. Only that one is read. */
export async function loadLanguage(language: Language): Promise<void> {
  if (language !== currentLanguage()) setLanguage(language, (await TERMINAL[language]()).default);
}
