import { inEnglish, type Phrase } from '@parlour/messages';

/** What a format, a pattern or a prize is called. */
export interface Titled {
  /** In English: "90-ball", "Corner game". */
  readonly title: string;
  /** The same, for a screen to say in its own language. */
  readonly name: Phrase;
}

export interface Described extends Titled {
  /** A few words of English: "any row, column or diagonal". */
  readonly description: string;
  /** The same, for a screen to say in its own language. */
  readonly summary: Phrase;
}

export function titled(name: Phrase): Titled {
  return { title: inEnglish(name), name };
}

export function described(name: Phrase, summary: Phrase): Described {
  return { ...titled(name), description: inEnglish(summary), summary };
}
