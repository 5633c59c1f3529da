import { csvFormatRows } from 'd3-dsv';
import { FORMATS } from '../../formats.ts';
import { gamesOf, type NightView } from '../view.ts';

const HEADER = [
  'Game',
  'Format',
  'Prize',
  'Reward',
  'Card',
  'Name',
  'Won on call',
  'Ball',
  'Shared between',
];

/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\uFEFF';

export function winnersAsCsv(view: NightView): string {
  const rows = gamesOf(view).flatMap(({ game, format, prizes, called, winners }) =>
    winners.map(({ prize, serial = '', name = '', wonAt }) => {
      const { title, reward = '' } = prizes[prize]!;
      const sharing = winners.filter((other) => other.prize === prize).length;
      return [
        game,
        FORMATS[format].title,
        title,
        asText(reward),
        serial,
        asText(name),
        wonAt,
        called[wonAt - 1],
        sharing,
      ].map(String);
    }),
  );
  return `${BYTE_ORDER_MARK}${csvFormatRows([HEADER, ...rows])}\n`;
}

/**
 * A spreadsheet would run `=1+1` as a formula; an apostrophe keeps it
 * text. Where the list separator is a semicolon, a cell can start after one too.
 */
function asText(text: string): string {
  return text.replace(/(?<=^|; ?)(?="?[=+@＝＋＠－-])/gu, "'");
}
