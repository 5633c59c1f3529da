import { decimal, type Words } from '@parlour/messages';
import { dsvFormat } from 'd3-dsv';
import { formatAmount } from '../../../money.ts';

export type Say = (words: Words) => string;

/** Excel reads a file as UTF-8 only if it starts with this. */
export const BYTE_ORDER_MARK = '\uFEFF';

/** Rows as a spreadsheet in the reader's language opens them: with semicolons, if it writes 2,50. */
export function formatCsv(rows: readonly (readonly Words[])[], say: Say): string {
  const said = rows.map((row) => row.map(say));
  return `${BYTE_ORDER_MARK}${dsvFormat(hasDecimalComma(say) ? ';' : ',').formatRows(said)}\n`;
}

/** A sum that such a spreadsheet reads as a number. */
export function asNumber(
  amount: number | undefined,
  currency: string | undefined,
  say: Say,
): string {
  if (amount === undefined || !currency) return '';
  const digits = formatAmount(amount, currency);
  return hasDecimalComma(say) ? digits.replace('.', ',') : digits;
}

/**
 * A spreadsheet would run `=1+1` as a formula; an apostrophe keeps it text. One that splits the
 * line at the other separator starts a cell after that too.
 */
export function asText(text: string, say: Say): string {
  const other = hasDecimalComma(say) ? ',' : ';';
  return text.replace(new RegExp(`(?<=^|${other} ?)(?="?[=+@＝＋＠－-])`, 'gu'), "'");
}

function hasDecimalComma(say: Say): boolean {
  return say(decimal(0.5, 1)).includes(',');
}
