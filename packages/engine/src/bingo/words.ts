import type { Format } from './formats.ts';
import { OWN_TITLE } from './patterns/parse.ts';

/** A prize's title within a sentence: "four corners", "letter T". */
export function lowerTitle(title: string): string {
  return title.charAt(0).toLowerCase() + title.slice(1);
}

/** A prize as something that is won: "the full house", "two lines", "your own pattern". */
export function namePrize(title: string): string {
  if (/^(One|Two) /.test(title)) return lowerTitle(title);
  return `${title === OWN_TITLE ? 'your' : 'the'} ${lowerTitle(title)}`;
}

/** Opens the rules, without a full stop. A draw of no set length goes on until someone wins. */
export function describeDrawRule(format: Format, balls: number | undefined): string {
  return balls === undefined
    ? 'Balls are drawn until someone wins'
    : `The draw takes ${balls} of the ${format.balls} balls`;
}
