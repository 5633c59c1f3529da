import { formatNumber } from '@parlour/messages';

/** A whole number for a field. The parsers take no full stop between thousands, as Spanish has. */
export function formatField(number: number): string {
  return formatNumber(number).replaceAll('.', ' ');
}
