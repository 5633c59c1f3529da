import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openChallenge, sealChallenge } from '../../src/bulls-and-cows/challenge.ts';
import { formatClue, parseClueLine } from '../../src/bulls-and-cows/clues.ts';
import { parseGuess, parseSecret, typeDigit } from '../../src/bulls-and-cows/code.ts';
import { pickSecret } from '../../src/bulls-and-cows/secret.ts';
import { RULE_SETS } from '../../src/bulls-and-cows/rules.ts';
import { score } from '../../src/bulls-and-cows/score.ts';
import { loadWords, vocabularyOf } from '../../src/bulls-and-cows/vocabulary/vocabulary.ts';
import { anyRules, forAll, numbersIn, slips, valueOf } from './tools.ts';

const ofDigits = Object.values(RULE_SETS).filter(({ words }) => !words);
const rules = fc.oneof(anyRules, fc.constantFrom(...ofDigits));
const seed = fc.nat().map(String);
const fullWidth = (text) =>
  text.replace(/[!-~]/g, (key) => String.fromCharCode(key.charCodeAt(0) + 0xfee0));

function referenceCode({ length, symbols, repeats }, text, isGuess) {
  const keys = [...text.normalize('NFKC')].filter((key) => key.trim() !== '');
  const isClassic = length === 4 && symbols === 9 && !repeats;
  const digits =
    symbols === 10 || (isGuess && isClassic) ? '0123456789' : '123456789'.slice(0, symbols);
  const isCode =
    keys.length === length &&
    keys.every((key) => digits.includes(key)) &&
    (repeats || new Set(keys).size === length);
  return isCode ? keys.join('') : undefined;
}

test('a code is read as a plain reader reads it, whole or key by key', () => {
  forAll(fc.tuple(rules, seed, slips(3)), 500, ([rules, seed, slip]) => {
    const text = slip(pickSecret(rules, seed));
    const guess = referenceCode(rules, text, true);
    expect(valueOf(parseGuess(rules, text))).toBe(guess);
    expect(valueOf(parseSecret(rules, text))).toBe(referenceCode(rules, text, false));
    const entry = [...text].reduce(
      (entry, key) => (entry === undefined ? entry : valueOf(typeDigit(rules, entry, key))),
      '',
    );
    expect(entry?.length === rules.length ? entry : undefined).toBe(guess);
  });
});

test('a word is taken in any case or width, but only if the list has it', async () => {
  await loadWords();
  const ofWords = fc.constantFrom(RULE_SETS.words, RULE_SETS.words5);
  const keyboard = fc.constantFrom(String, fullWidth, (text) => text.toLowerCase());
  forAll(fc.tuple(ofWords, seed, keyboard, slips(2)), 300, ([rules, seed, keyboard, slip]) => {
    const text = slip(keyboard(pickSecret(rules, seed)));
    const word = text.normalize('NFKC').replace(/\s/g, '').toUpperCase();
    const isListed = Object.values(vocabularyOf(rules)).some((words) => words.includes(word));
    expect(valueOf(parseGuess(rules, text))).toBe(isListed ? word : undefined);
  });
});

const spelling = fc.record({
  seed,
  sign: fc.constantFrom('=', ':', ' = ', ': '),
  reply: fc.constantFrom(
    'b/c',
    'b / c',
    'b,c',
    'b c',
    'bBcC',
    'bB cC',
    'bAcB',
    'bScB',
    'bS cB',
    '+b-c',
    '+b -c',
  ),
  gap: fc.constantFrom(' ', ',', ', ', ';', '\n', '\r\n', '\t'),
  keyboard: fc.constantFrom(String, fullWidth, (text) => text.toLowerCase()),
});

const writtenClues = fc
  .tuple(rules, seed, fc.array(spelling, { maxLength: 5 }))
  .map(([rules, seed, spellings]) => {
    const clues = spellings.map((spelling) => {
      const guess = pickSecret(rules, spelling.seed);
      return { guess, ...score(pickSecret(rules, seed), guess) };
    });
    const texts = spellings.map(({ sign, reply, gap, keyboard }, index) => {
      const { guess, bulls, cows } = clues[index];
      return keyboard(guess + sign + reply.replace('b', bulls).replace('c', cows)) + gap;
    });
    return { rules, clues, line: texts.join('') };
  });

test('every spelling of some clues gives those clues', () => {
  forAll(writtenClues, 300, ({ rules, clues, line }) => {
    expect(parseClueLine(rules, line).value).toEqual(clues);
    expect(parseClueLine(rules, clues.map(formatClue).join()).value).toEqual(clues);
  });
});

test('mistyped clues are refused, or read as they stand', () => {
  forAll(fc.tuple(writtenClues, slips(3)), 500, ([{ rules, line }, slip]) => {
    const text = slip(line);
    const clues = valueOf(parseClueLine(rules, text));
    if (!clues) return;
    // Each sign has its guess just before it, and the two numbers of its reply just after.
    const [first, ...parts] = text.normalize('NFKC').split(/[=:]/);
    const digitsOf = (part) => part.replace(/\D/g, '');
    const guesses = [first, ...parts.map((part) => part.replace(/\d+\D+\d+/, ''))].map(digitsOf);
    const said = parts.map((part, index) => {
      const [bulls, cows] = numbersIn(part);
      return { guess: guesses[index], bulls, cows };
    });
    expect([clues, guesses.at(-1)]).toEqual([said, '']);
    for (const { bulls, cows } of clues) expect(bulls + cows).toBeLessThanOrEqual(rules.length);
  });
});

test('a challenge opens to its secret, and a mistyped one to nothing', () => {
  forAll(fc.tuple(rules, seed, slips(2)), 300, ([rules, seed, slip]) => {
    const secret = pickSecret(rules, seed);
    const token = sealChallenge(secret);
    const text = slip(token);
    const isIntact = text.trim().toLowerCase() === token;
    expect(valueOf(openChallenge(text))).toBe(isIntact ? secret : undefined);
  });
});
