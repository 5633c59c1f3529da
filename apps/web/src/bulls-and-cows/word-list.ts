import { fail, type Result } from '@parlour/engine';
import { lacksWordsFor, loadWords, loadWordsFor } from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import { use } from 'react';

type Fields = Record<string, unknown>;

const UNREACHABLE = t('web.words.unreachable');

let fetching: Promise<void> | undefined;

/** Suspends a screen until the word list is here, if a query, a draft or some rules may need it. */
export function useWordList(source: unknown): void {
  const isLacking = lacksWordsFor(source);
  if (isLacking) fetching ??= loadWords().catch(() => Promise.reject(new Error(UNREACHABLE)));
  // React resumes a suspended screen only if it uses the promise again, though the list is here.
  if (fetching && (isLacking || !lacksWordsFor('words'))) use(fetching);
}

/** A form's `parse` that fetches the list if words are chosen, and refuses them if it cannot. */
export function withWords<Value>(
  parse: (fields: Fields) => Result<Value>,
): (fields: Fields) => Promise<Result<Value>> {
  return (fields) =>
    loadWordsFor(fields.rules).then(
      () => parse(fields),
      () => fail('no-words', UNREACHABLE),
    );
}
