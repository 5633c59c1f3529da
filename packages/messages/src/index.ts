export { decimal, figure, list, lower, phrase, type Phrase, type Words } from './phrase.ts';
export { currentLanguage, formatDate, formatNumber, inEnglish, say, t } from './say.ts';
