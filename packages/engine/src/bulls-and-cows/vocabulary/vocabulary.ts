// The words of the word games: those of SCOWL that have four or five letters, all different.
// Saves and links depend on every word and its place, so a list never changes. A better one would
// be version 2, beside it.
import { phrase } from '@parlour/messages';
import { fault } from '../../faults.ts';
import type { Rules } from '../rules.ts';
import type { Code } from '../score.ts';

/** The words of one length. Each list is in capitals and ascending, and no word is in two. */
export interface Vocabulary {
  /** The computer takes its secrets from these. */
  readonly familiar: readonly Code[];
  /** A person may choose one of these as a secret too. */
  readonly rare: readonly Code[];
  /** Taken as guesses, but never a secret, and never shown by the coach. */
  readonly offensive: readonly Code[];
}

let vocabularies: ReadonlyMap<number, Vocabulary> | undefined;

/** Fetches the word lists, which rules with `words` need before anything else is asked of them. */
export async function loadWords(): Promise<void> {
  if (vocabularies) return;
  const { default: lists } = await import('./english.v1.ts');
  const unpacked = Object.entries(lists).map(([key, { familiar, rare, offensive }]) => {
    const split = (words: string): Code[] => words.match(new RegExp(`.{${key}}`, 'g'))!;
    const vocabulary = {
      familiar: split(familiar),
      rare: split(rare),
      offensive: split(offensive),
    };
    return [Number(key), vocabulary] as const;
  });
  vocabularies = new Map(unpacked);
}

/**
 * Fetches the lists if something not yet parsed may need them: arguments, a query, settings or a
 * record. It goes by the mere word, since a needless fetch does no harm.
 */
export async function loadWordsFor(source: unknown): Promise<void> {
  if (lacksWordsFor(source)) await loadWords();
}

export function lacksWordsFor(source: unknown): boolean {
  if (vocabularies) return false;
  return /words/i.test(typeof source === 'string' ? source : JSON.stringify(source ?? ''));
}

export function vocabularyOf({ length }: Rules): Vocabulary {
  // eslint-disable-next-line no-restricted-syntax -- It is code.
  if (!vocabularies) throw fault(phrase('bulls.words.not-loaded', { call: 'await loadWords()' }));
  return vocabularies.get(length)!;
}
