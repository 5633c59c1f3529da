import { isLoopback } from '@parlour/client/internal/rooms';
import { unwrap } from '@parlour/engine';
import {
  checkedCardLink,
  checkLinkable,
  parseSerial,
  parseSeries,
  type Format,
  type SerialTicket,
} from '@parlour/engine/internal/bingo';
import { errorOf } from '@parlour/engine/internal/shared';
import { phrase, t } from '@parlour/messages';
import { parseUrl } from '@parlour/print/parse-job';
import type { Seed } from '@parlour/rng/seed';
import { tell } from '../cli/output.ts';

/** Gives each ticket the link that opens it. `flag` is what followed `--links`, if anything did. */
export function linkTickets(
  flag: string | true,
  { id: format, deck }: Format,
  seed: Seed,
  tickets: readonly SerialTicket[],
): (SerialTicket & { link: string })[] {
  const address = unwrap(parseUrl(flag === true ? process.env.PARLOUR_URL : flag));
  if (address === undefined) {
    // eslint-disable-next-line no-restricted-syntax -- Flags are not translated.
    const example = '--links https://bingo.example.org';
    throw errorOf('no-address', phrase('terminal.tickets.links-need-address', { example }));
  }
  // The page would refuse a series or a serial that cannot be printed.
  const series = unwrap(parseSeries(seed));
  unwrap(parseSerial(tickets.at(-1)!.serial));
  const refusal = deck && checkLinkable(deck);
  if (refusal) unwrap(refusal);
  if (isLoopback(address)) tell(t('terminal.tickets.links-alone', { address }));
  return tickets.map((ticket) => ({
    ...ticket,
    link: checkedCardLink(address, { format, deck, series, serial: ticket.serial }),
  }));
}
