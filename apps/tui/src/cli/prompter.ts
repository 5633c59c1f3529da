import { readLines, readTyped } from './input.ts';
import { tell } from './output.ts';

/** What `ask` gives in place of a word after `interrupt`. */
export const INTERRUPTED = '';

/** Asks questions and takes the answers from stdin, word by word. */
export class Prompter {
  readonly #output: NodeJS.WriteStream;
  readonly #lines = readLines();
  /** The words typed ahead, last first. */
  #waiting: string[] = [];
  #reading: AbortController | undefined;

  /** The prompts go to stdout, unless that is kept for a result. */
  constructor(output: NodeJS.WriteStream = process.stdout) {
    this.#output = output;
  }

  /**
   * The next word, or nothing at the end of input. A line whose words add up to exactly `length`
   * characters is one answer typed with spaces. A hidden answer is not shown as it is typed.
   */
  async ask(prompt: string, length?: number, isHidden = false): Promise<string | undefined> {
    if (!process.stdin.isTTY || this.#waiting.length > 0) this.#output.write(`${prompt}\n`);
    while (this.#waiting.length === 0) {
      const line = await this.#readLine(prompt, isHidden);
      if (line === undefined) return this.#reading?.signal.aborted ? INTERRUPTED : undefined;
      const words = line.match(/\S+/g) ?? [];
      if (words.join('').length === length) return words.join('');
      this.#waiting = words.reverse();
    }
    return this.#waiting.pop();
  }

  /** Takes the words that followed the last answer on its line: all of them, or the first few. */
  more(most = Infinity): string[] {
    return this.#waiting.splice(-most).reverse();
  }

  /** Explains a mistake. At a terminal the rest of its line goes too; a pipe's is the next answer. */
  refuse(message: string): void {
    tell(message);
    if (process.stdin.isTTY) this.#waiting = [];
  }

  /** Stops waiting for a person's answer, because the question is out of date. */
  interrupt(): void {
    this.#reading?.abort();
  }

  /** Lets go of stdin, which would keep the program waiting. */
  async close(): Promise<void> {
    await this.#lines.return(undefined);
  }

  async #readLine(prompt: string, isHidden: boolean): Promise<string | undefined> {
    if (!process.stdin.isTTY) return (await this.#lines.next()).value;
    const { signal } = (this.#reading = new AbortController());
    const line = await readTyped(() => this.#output.write(prompt), isHidden, signal);
    // Only an echoed Enter has ended the prompt's line.
    if (line === undefined || isHidden) this.#output.write('\n');
    return line;
  }
}
