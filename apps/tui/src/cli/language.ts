import { fail, ok, type Result } from '@parlour/engine';
import { quoted, type Failure } from '@parlour/engine/internal/shared';
import { list, phrase } from '@parlour/messages';
import { findLanguage, LANGUAGE_CODES, type Language } from '@parlour/messages/languages';
import { loadLanguage } from '@parlour/messages/load';

let isAsked = false;

/**
 * Speaks the language that `--lang` or `PARLOUR_LANG` asks for, and gives the command line without
 * the flag. Help needs the language before any parsing, and no command should take it for a setting.
 */
export async function speakAsAsked(args: readonly string[]): Promise<Result<string[]>> {
  const { flag, rest } = takeFlag(args);
  const asked = flag ?? (process.env.PARLOUR_LANG || undefined);
  if (asked === undefined) return ok(rest);
  const language = findLanguage(asked);
  if (!language) {
    const refusal = refuseLanguage(asked);
    if (flag !== undefined) return refusal;
    return fail(
      refusal.problem.code,
      phrase('terminal.language-from', { variable: 'PARLOUR_LANG', cause: refusal.problem }),
    );
  }
  isAsked = true;
  await loadLanguage(language);
  return ok(rest);
}

export function refuseLanguage(asked: string): Failure {
  const known = list(LANGUAGE_CODES, 'or');
  return fail(
    'unknown-choice',
    phrase('terminal.unknown-language', { given: quoted(asked), known }),
  );
}

/** Only full screens follow the system, since a script may be reading anything else. */
export async function speakAsSystem(): Promise<void> {
  if (!isAsked) await loadLanguage(systemLanguage());
}

/** A `--lang` with no language after it stays: it is a mistake, or else another flag's value. */
function takeFlag(args: readonly string[]): { flag: string | undefined; rest: string[] } {
  const rest: string[] = [];
  let flag: string | undefined;
  for (let at = 0; at < args.length; at++) {
    const [word, next = '-'] = [args[at]!, args[at + 1]];
    if (word === '--') return { flag, rest: [...rest, ...args.slice(at)] };
    if (word.startsWith('--lang=')) flag = word.slice('--lang='.length);
    else if (word === '--lang' && !next.startsWith('-')) flag = args[++at];
    else rest.push(word);
  }
  return { flag, rest };
}

function systemLanguage(): Language {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows sets none of those, and `Intl` is slow to start.
  const locale =
    LC_ALL ||
    LC_MESSAGES ||
    LANG ||
    (process.platform === 'win32' ? new Intl.DateTimeFormat().resolvedOptions().locale : '');
  return findLanguage(locale) ?? 'en';
}
