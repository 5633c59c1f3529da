import { inEnglish, type Phrase, type Words } from '@parlour/messages';
import { printable } from './words.ts';

/** An error of the surroundings, such as a disk, that can be told in the reader's language. */
export function fault(why: Phrase, error: Error = new Error(inEnglish(why))): Error {
  return Object.assign(error, why);
}

/** What any thrown thing has to say, to go within a sentence. */
export function reasonOf(error: unknown): Words {
  if (!(error instanceof Error)) return printable(String(error));
  const { id, values, message } = error as Error & Partial<Phrase>;
  return id ? { id, values, message: printable(message) } : printable(message);
}
