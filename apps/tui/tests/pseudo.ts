// Reads what the command writes in the pseudo-language, which has no plain letter: a plain word
// there is either data or text that no catalogue holds.
import english from '@parlour/messages/catalogues/en.json';
import { pseudo } from '@parlour/messages/pseudo';
import { COMMANDS } from '../src/commands.ts';

/** A pattern that finds this English in the pseudo-language too, wherever its lines break. */
export function inPseudo(sight: string | RegExp) {
  const { source, flags } =
    typeof sight === 'string' ? new RegExp(sight.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')) : sight;
  const loose = source.replace(/\\.|\[.*?\]|( +\+?)|([a-z])/gi, (token, spaces, letter) => {
    if (spaces) return '\\s+';
    return letter ? `(?:${letter}|${pseudo(letter)}+)` : token;
  });
  return new RegExp(loose, flags);
}

const COMMAND_WORDS = Object.keys(COMMANDS).join(' ').trim().replaceAll(' ', '|');

/** What no catalogue translates. A single letter is a key, a column or a symbol. */
const DATA = [
  // The program's name, its commands and their flags.
  new RegExp(`(parlour|bulls|bingo)(\\s+(${COMMAND_WORDS})\\b)+|[Pp]arlour`, 'g'),
  /--[a-z-]+/g,
  // Addresses, and the names of files.
  /http:\S+/g,
  /\S*\.(csv|html|json|pdf|txt)\b/g,
  // A recovery code.
  /\b[A-Z\d]{4}(-[A-Z\d]{4}){3}\b/g,
  // The formats' ids that have no digit.
  /\b(tambola|tombola)\b/g,
  // Ids such as us75, and random codes, of which a few have no digit.
  /\b(?=[a-z]*\d)[a-z\d]+\b/gi,
  /\b([a-f]{4}|[a-hjkmnp-tv-z]{8,}|[A-HJKMNP-TV-Z]{6})\b/g,
  // A pattern's grid.
  /\bX+\b/g,
  // What `Intl` gives, in English for the pseudo-language: lists, dates and languages.
  /\b(and|or|Mon|Tue|Wed|Thu|Fri|Sat|Sun|Dec|English)\b/g,
];

/** The plain words that are not data, nor among those that are `known`, such as what was typed. */
export function plainWords(text: string, known = '') {
  const wordsOf = (some: string) => some.match(/[a-z]{2,}/gi) ?? [];
  const rest = DATA.reduce((left, data) => left.replace(data, ' '), text);
  return [...new Set(wordsOf(rest))].filter((word) => !wordsOf(known).includes(word));
}

/** Dots that are meant: a message's own, as in "Thinking…", and those that stand for more of a list. */
const MEANT = [
  ...Object.values(english)
    .flatMap((message) => message.match(/[a-z]+…|… [a-z]+/gi) ?? [])
    .map(inPseudo),
  /\d…\)|^ *…$/,
];

export function cutLines(text: string) {
  const isCut = (line: string) =>
    MEANT.reduce((rest, dots) => rest.replace(dots, ''), line).includes('…');
  return text.split('\n').filter(isCut);
}
