import { fail, type Result } from '@parlour/engine';
import { describeRules, kindOf, type Rules } from '@parlour/engine/internal/bulls-and-cows';
import { list, phrase, say, type Phrase, type Words } from '@parlour/messages';
import { nameColour, pegOf, type Colours } from './colours.ts';

/** The values in which the game's sentences hold a whole code, and those that hold single symbols. */
const CODES = ['best', 'code', 'guess', 'secret', 'tried'];
const SYMBOLS = ['digit', 'digits'];

/** A code in its colours' letters: `RGBY`. */
export function writeCode(colours: Colours | undefined, code: string): string {
  return Array.from(code, (symbol) => pegOf(colours, symbol)?.letter ?? symbol).join('');
}

/** A code in its colours' names: "red, green, blue, yellow". */
export function nameCode(colours: Colours | undefined, code: string): string {
  return say(
    list(
      Array.from(code, (symbol) => nameSymbol(colours, symbol)),
      ', ',
    ),
  );
}

/** Says a sentence of the engine's or the coach's, with its codes and symbols as colours. */
export function sayIn(colours: Colours | undefined, words: Words): string {
  if (!colours) return say(words);
  const said = say(recolour(colours, words));
  // A colour's name may now begin the sentence, but a player's name stays as it is.
  return said[0] === say(words)[0] ? said : said.replace(/^./, (first) => first.toUpperCase());
}

/** The same result, except that a refusal speaks of colours. */
export function refuseIn<Value>(
  colours: Colours | undefined,
  result: Result<Value>,
): Result<Value> {
  return result.ok || !colours ? result : fail(result.problem.code, sayIn(colours, result.problem));
}

/** The rules in a line: "4 pegs in 6 colours, repeats allowed". */
export function describeRulesIn(colours: Colours | undefined, rules: Rules): Phrase {
  if (!colours) return describeRules(rules);
  const { length, symbols } = rules;
  return rules.repeats
    ? phrase('bulls.rules.colours-repeating', { length, symbols })
    : phrase('bulls.rules.colours-different', { length, symbols });
}

/** What a sentence calls the parts of a code. */
export function kindIn(colours: Colours | undefined, rules: Rules): string {
  return colours ? 'colour' : kindOf(rules);
}

function nameSymbol(colours: Colours | undefined, symbol: string): Words {
  const peg = pegOf(colours, symbol);
  return peg ? nameColour(peg.name) : symbol;
}

/** A phrase is data, so its codes can be found by the names of the values that hold them. */
function recolour(colours: Colours, words: Words, within = ''): Words {
  if (typeof words === 'number') return words;
  if (typeof words === 'string') {
    if (CODES.includes(within)) return writeCode(colours, words);
    if (SYMBOLS.includes(within)) return nameSymbol(colours, words);
    return within === 'kind' ? 'colour' : words;
  }
  if ('items' in words) {
    return { ...words, items: words.items.map((item) => recolour(colours, item, within)) };
  }
  if (!('values' in words) || !words.values) return words;
  const values = Object.entries(words.values).map(
    ([name, value]) => [name, recolour(colours, value, name)] as const,
  );
  return { ...words, values: Object.fromEntries(values) };
}
