import { all, fail, ok, type Result } from '@parlour/engine';
import {
  parseClues,
  parseGuess,
  parseSecret,
  splitClues,
  type Clue,
  type Code,
  type Role,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import { quoted } from '@parlour/engine/internal/shared';
import { list, phrase } from '@parlour/messages';
import { refuseIn } from './colour-words.ts';
import { colourCalled, nameColour, namesOf, pegOf, plain, type Colours } from './colours.ts';

/**
 * The symbol that a key stands for: a colour's letter, a symbol itself, or else the initial of one
 * colour alone, as B is in a box that has black and no blue.
 */
export function symbolOfKey(colours: Colours | undefined, key: string): Result<string> {
  const capital = key.normalize('NFKC').toUpperCase();
  if (!colours) return ok(capital);
  const begun = colours.filter(({ name }) => name[0] === plain(key));
  const peg =
    colours.find(({ letter }) => letter === capital) ??
    pegOf(colours, capital) ??
    (begun.length === 1 ? begun[0] : undefined);
  return peg ? ok(peg.symbol) : notInBox(colours, key);
}

/**
 * The symbols of one word: a colour's name, or a run of keys. While it `isUnfinished`, the start of
 * a name serves too. In a large box PINK is four pegs as well, and means those if it `isAlone`.
 */
export function readWord(
  colours: Colours,
  word: string,
  { isAlone = false, isUnfinished = false } = {},
): Result<string> {
  const called = colourCalled(word);
  const keys = all(Array.from(word, (key) => symbolOfKey(colours, key)));
  if (keys.ok && (isAlone || !called)) return ok(keys.value.join(''));
  const named = colours.find(({ name }) => name === called);
  if (named) return ok(named.symbol);
  const begun = colours.filter(({ name }) => namesOf(name).some((n) => n.startsWith(plain(word))));
  if (isUnfinished && begun.length > 0) return ok(begun.length === 1 ? begun[0]!.symbol : '');
  return notInBox(colours, word);
}

/** Whether a code, a clue or a line of clues is in colours. Any digit in a code makes it symbols. */
export function isInColours(text: string): boolean {
  return /\p{L}/u.test(text) && !/\p{N}/u.test(text.split(/[=:]/)[0]!);
}

/** The symbols of `RGBY`, `rgby` or `red, green, blue, yellow`. Digits stay as they are. */
export function readColours(colours: Colours | undefined, text: string): Result<string> {
  if (!colours || !/\p{L}/u.test(text)) return ok(text);
  // Past nine, a symbol may be some colour's letter too.
  if (colours.length > 10 && (!isInColours(text) || isInSymbols(colours, text))) return ok(text);
  const typed = text.match(/[^\s,;-]+/g) ?? [];
  const words = all(typed.map((word) => readWord(colours, word, { isAlone: typed.length === 1 })));
  return words.ok ? ok(words.value.join('')) : words;
}

/** Whether letters are all symbols, and one of them can be nothing else, as in `FACE`. */
function isInSymbols(colours: Colours, text: string): boolean {
  const keys = text.toUpperCase().match(/\S/g) ?? [];
  const isLetter = (key: string): boolean => colours.some(({ letter }) => letter === key);
  return keys.every((key) => pegOf(colours, key)) && !keys.every(isLetter);
}

/** Reads a code in colours or in symbols. A refusal speaks of whichever was typed. */
export function parseCodeIn(
  colours: Colours | undefined,
  rules: Rules,
  text: string,
  role: Role = 'guess',
): Result<Code> {
  const symbols = readColours(colours, text);
  if (!symbols.ok) return symbols;
  const code = (role === 'guess' ? parseGuess : parseSecret)(rules, symbols.value);
  return isInColours(text) ? refuseIn(colours, code) : code;
}

/** Reads clues such as `RGBY=1/2` and `red green blue yellow = 1/2`, or in symbols. */
function parseCluesIn(
  colours: Colours | undefined,
  rules: Rules,
  texts: readonly string[],
): Result<Clue[]> {
  const spelt: string[] = [];
  for (const [index, text] of texts.entries()) {
    const end = text.search(/[=:]/);
    const guess = readColours(colours, text.slice(0, Math.max(end, 0)));
    if (!guess.ok) {
      const cause = guess.problem;
      return fail(cause.code, phrase('bulls.clue.at-fault', { clue: index + 1, cause }));
    }
    spelt.push(guess.value + text.slice(Math.max(end, 0)));
  }
  const clues = parseClues(rules, spelt);
  return texts.some(isInColours) ? refuseIn(colours, clues) : clues;
}

export function parseClueLineIn(
  colours: Colours | undefined,
  rules: Rules,
  line: string,
): Result<Clue[]> {
  return parseCluesIn(colours, rules, splitClues(line));
}

function notInBox(colours: Colours, typed: string): Result<never> {
  const named = colours.map(({ name, letter }) =>
    phrase('screen.colours.with-letter', { colour: nameColour(name), letter }),
  );
  const choices = list(named, 'or');
  return fail(
    'not-a-colour',
    phrase('screen.colours.not-in-box', { given: quoted(typed), choices }),
  );
}
