import { printable } from './words.ts';

/**
 * All that it takes to play the same game again. A link and a command use the same names:
 * `/bingo/lottery?seed=x` is `parlour bingo lottery --seed x`.
 */
export interface Invitation {
  readonly path: readonly string[];
  readonly options: Readonly<Record<string, string | true>>;
}

export function formatLink({ path, options }: Invitation): string {
  const query = Object.entries(options).map(
    ([name, value]) => `${name}=${encodeURIComponent(value)}`,
  );
  return `/${path.join('/')}${query.length > 0 ? '?' : ''}${query.join('&')}`;
}

/** An invitation as a command that is safe to paste into a POSIX shell. */
export function formatCommand({ path, options }: Invitation): string {
  const flags = Object.entries(options).map(([name, value]) =>
    value === true ? `--${name}` : `--${name} ${shellWord(value)}`,
  );
  return ['parlour', ...path, ...flags].join(' ');
}

function shellWord(text: string): string {
  if (/^[\w.,-]+$/.test(text)) return text;
  if (printable(text) === text) return `'${text.replaceAll("'", `'\\''`)}'`;
  // A control character cannot be shown, and without it a seed would deal another game.
  return `$'${encodeURIComponent(text).replaceAll("'", '%27').replaceAll('%', '\\x')}'`;
}
