import { readLines } from './input.ts';

/** Asks questions on stdout and takes the answers from stdin, word by word. */
export class Prompter {
  readonly #lines = readLines();
  /** The words typed ahead, last first. */
  #waiting: string[] = [];

  /**
   * The next word, or nothing at the end of input. A line whose words add up to exactly `length`
   * characters is one answer typed with spaces.
   */
  async ask(prompt: string, length?: number): Promise<string | undefined> {
    const { isTTY } = process.stdin;
    // Only a terminal echoes the Enter that ends the prompt's line.
    const ending = isTTY && this.#waiting.length === 0 ? '' : '\n';
    process.stdout.write(prompt + ending);
    while (this.#waiting.length === 0) {
      const { value: line } = await this.#lines.next();
      if (line === undefined) {
        if (isTTY) process.stdout.write('\n');
        return undefined;
      }
      const words = line.match(/\S+/g) ?? [];
      if (words.join('').length === length) return words.join('');
      if (words.length === 0 && isTTY) process.stdout.write(prompt);
      this.#waiting = words.reverse();
    }
    return this.#waiting.pop();
  }

  /** Lets go of stdin, which would keep the program waiting. */
  async close(): Promise<void> {
    await this.#lines.return(undefined);
  }
}
