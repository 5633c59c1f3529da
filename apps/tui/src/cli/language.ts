import { fail, ok, type Result } from '@parlour/engine';
import { quoted } from '@parlour/engine/internal/shared';
import { list, phrase } from '@parlour/messages';
import { findLanguage, LANGUAGE_CODES, type Language } from '@parlour/messages/languages';
import { loadLanguage } from '@parlour/messages/load';
import { parseArgs } from 'node:util';

let isAsked = false;

/** Speaks the language that `--lang` or `PARLOUR_LANG` asks for. Help needs it before any parsing. */
export async function speakAsAsked(args: readonly string[]): Promise<Result<void>> {
  const asked = flagIn(args) ?? (process.env.PARLOUR_LANG || undefined);
  if (asked === undefined) return ok(undefined);
  const language = findLanguage(asked);
  if (!language) {
    const known = list(LANGUAGE_CODES, 'or');
    return fail(
      'unknown-choice',
      phrase('terminal.unknown-language', { given: quoted(asked), known }),
    );
  }
  isAsked = true;
  return ok(await loadLanguage(language));
}

/** Only full screens follow the system, since a script may be reading anything else. */
export async function speakAsSystem(): Promise<void> {
  if (!isAsked) await loadLanguage(systemLanguage());
}

function flagIn(args: readonly string[]): string | undefined {
  if (!args.some((word) => word.startsWith('--lang'))) return undefined;
  const options = { lang: { type: 'string' } } as const;
  const { lang } = parseArgs({ args: [...args], options, strict: false }).values;
  return typeof lang === 'string' ? lang : undefined;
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
