// Many cards' links at once, for a host to hand out.
import { phrase, type Words } from '@parlour/messages';

export interface SerialLink {
  readonly serial: number;
  readonly link: string;
}

/** A card a line. The tab reads as a space in a chat, and starts a column in a spreadsheet. */
export function linksAsText(links: readonly SerialLink[], say: (words: Words) => string): string {
  return links
    .map(({ serial, link }) => `${say(phrase('tickets.link-label', { serial }))}\t${link}`)
    .join('\n');
}

export function linksAsCsv(links: readonly SerialLink[]): string {
  const rows = links.map(({ serial, link }) => `${serial},"${link.replaceAll('"', '""')}"`);
  return ['serial,link', ...rows].join('\n');
}
