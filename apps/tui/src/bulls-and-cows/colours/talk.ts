import {
  colourCalled,
  coloursFor,
  isInColours,
  parseClueLineIn,
  parseCodeIn,
  parseHiddenSecret,
  readColours,
  sayIn,
  writeCode,
  type ColourChoice,
  type Colours,
} from '@parlour/client/internal/bulls-and-cows';
import { unwrap, type Result } from '@parlour/engine';
import type { Clue, Code, Role, Rules } from '@parlour/engine/internal/bulls-and-cows';
import type { Words } from '@parlour/messages';
import type { Prompter } from '../../cli/prompter.ts';
import { askedFor } from './choice.ts';

/** Gives the words that follow on a line. */
type Line = Pick<Prompter, 'more'>;

/** A {@link Talk} with the device's own box, which is looked up only where colours are in play. */
export async function openTalk(rules: Rules): Promise<Talk> {
  const usual = new Talk(rules);
  return usual.known ? new Talk(rules, (await import('./kept.ts')).keptBox(rules)) : usual;
}

/** Reads codes in digits or in colours. It answers in digits, until it meets a colour or `--colours`. */
export class Talk {
  readonly #rules: Rules;
  /** The colours that it understands. */
  readonly known: Colours | undefined;
  #isInColours = askedFor()?.choice.on === true;

  constructor(rules: Rules, box: ColourChoice['box'] = []) {
    this.#rules = rules;
    this.known = coloursFor(rules, { box, ...askedFor()?.choice });
  }

  /** The colours in which to answer, if any. */
  get colours(): Colours | undefined {
    return this.#isInColours ? this.known : undefined;
  }

  say(words: Words): string {
    return sayIn(this.colours, words);
  }

  write(code: Code): string {
    return writeCode(this.colours, code);
  }

  /** The symbols of a code, for a game to check. */
  read(text: string): Result<string> {
    return this.#hear(text, readColours(this.known, text));
  }

  parseCode(text: string, role?: Role): Result<Code> {
    return this.#hear(text, parseCodeIn(this.known, this.#rules, text, role));
  }

  /** The secret that begins with `word`, which was typed unseen. */
  parseHidden(word: string, prompter?: Line): Result<Code> {
    const text = prompter ? this.finishCode(word, prompter) : word;
    const colours = isInColours(text) ? this.known : undefined;
    return this.#hear(text, parseHiddenSecret(this.#rules, text, colours));
  }

  parseClues(line: string): Result<Clue[]> {
    return this.#hear(line, parseClueLineIn(this.known, this.#rules, line));
  }

  /** The code that begins with `word`. One in colours' names goes on along its line. */
  finishCode(word: string, prompter: Line): string {
    const pegsIn = (text: string): string[] => text.match(/[^\s,]+/g) ?? [];
    const [first = ''] = pegsIn(word);
    if (!this.known || !isInColours(word) || (first.length > 1 && !colourCalled(first)))
      return word;
    const alone = readColours(this.known, word);
    if (alone.ok && alone.value.length === this.#rules.length) return word;
    let text = word;
    while (pegsIn(text).length < this.#rules.length && !/[=:]/.test(text)) {
      const [next] = prompter.more(1);
      if (next === undefined) break;
      text += ` ${next}`;
    }
    return text;
  }

  /** A command's arguments as codes in symbols, where `red green blue yellow` is one. */
  readArguments(words: readonly string[]): string[] {
    const waiting = [...words];
    const line = { more: (most?: number) => waiting.splice(0, most) };
    const codes: string[] = [];
    for (let word; (word = waiting.shift()) !== undefined;) {
      codes.push(unwrap(this.read(this.finishCode(word, line))));
    }
    return codes;
  }

  #hear<Value>(text: string, result: Result<Value>): Result<Value> {
    this.#isInColours ||= result.ok && isInColours(text);
    return result;
  }
}
