import TERMINAL from '../dist/index.js';
import type { Language } from './languages.ts';
import { currentLanguage, speak } from './say.ts';

/** Makes the terminal speak a language. Only that one is read. */
export async function loadLanguage(language: Language): Promise<void> {
  if (language !== currentLanguage()) speak(language, (await TERMINAL[language]()).default);
}
