import { phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import { splitAt } from '../../input.ts';
import { all, fail, ok, type Result } from '../../result.ts';
import { formatLink } from '../../share.ts';
import { parseFormat, type FormatId } from '../formats.ts';
import { parseSerial } from './serials.ts';
import { parseSeries } from './series.ts';

/** All that it takes to rebuild a printed card. */
export interface LinkedCard {
  /** The card's own: in a book, its page's. */
  readonly series: Seed;
  readonly format: FormatId;
  readonly serial: number;
}

/**
 * What a card's QR code holds. It is on paper, so it must never change. `address` is where Parlour
 * is served, with no slash at its end.
 */
export function cardLink(address: string, { series, format, serial }: LinkedCard): string {
  const options = { series, format, card: `${serial}` };
  return address + formatLink({ path: ['bingo', 'card'], options });
}

/** Reads a link from {@link cardLink}, or its query alone, with or without the `?`. */
export function parseCardLink(link: string): Result<LinkedCard> {
  const { series, format, card } = queryOf(link) ?? {};
  if (series === undefined || format === undefined || card === undefined)
    return fail('bad-link', phrase('tickets.not-a-card-link'));
  const read = all({
    series: parseSeries(series),
    format: parseFormat(format),
    serial: parseSerial(card),
  });
  return read.ok ? ok({ ...read.value, format: read.value.format.id }) : read;
}

/** `undefined` if an escape is broken. */
function queryOf(link: string): Record<string, string> | undefined {
  const [address] = splitAt(link.trim(), '#');
  const pairs = address.slice(address.indexOf('?') + 1).split('&');
  const decode = (text = ''): string => decodeURIComponent(text.replaceAll('+', ' '));
  try {
    return Object.fromEntries(
      pairs.map((pair) => splitAt(pair, '=')).map(([name, value]) => [name, decode(value)]),
    );
  } catch {
    return undefined;
  }
}
