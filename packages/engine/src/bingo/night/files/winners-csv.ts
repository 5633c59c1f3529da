import { phrase, type Words } from '@parlour/messages';
import { csvFormatRows } from 'd3-dsv';
import { FORMATS } from '../../formats.ts';
import { gamesOf, type NightView } from '../view.ts';
import { namePrize } from '../words.ts';

const HEADER = [
  phrase('night.csv.game'),
  phrase('night.csv.format'),
  phrase('night.csv.prize'),
  phrase('night.csv.reward'),
  phrase('night.csv.card'),
  phrase('night.csv.name'),
  phrase('night.csv.call'),
  phrase('night.csv.ball'),
  phrase('night.csv.shared'),
];

/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\uFEFF';

/** Every win of the night, with its headings and prizes as `say` words them. */
export function winnersAsCsv(view: NightView, say: (words: Words) => string): string {
  const rows = gamesOf(view).flatMap(({ game, format, prizes, called, winners }) =>
    winners.map(({ prize, serial = '', name = '', wonAt }) => {
      const plan = prizes[prize]!;
      const sharing = winners.filter((other) => other.prize === prize).length;
      return [
        game,
        FORMATS[format].name,
        namePrize(format, plan),
        asText(plan.reward ?? ''),
        serial,
        asText(name),
        wonAt,
        called[wonAt - 1]!,
        sharing,
      ];
    }),
  );
  const said = [HEADER, ...rows].map((row) => row.map(say));
  return `${BYTE_ORDER_MARK}${csvFormatRows(said)}\n`;
}

/**
 * A spreadsheet would run `=1+1` as a formula; an apostrophe keeps it
 * text. Where the list separator is a semicolon, a cell can start after one too.
 */
function asText(text: string): string {
  return text.replace(/(?<=^|; ?)(?="?[=+@＝＋＠－-])/gu, "'");
}
