import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { allOf } from './catalogue.ts';

const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';
const ACCENTED = 'áƀçđéƒğĥíĵķłɱñóþǫřšŧúʋŵẋýžÁƁÇĐÉƑĞĤÍĴĶŁṀÑÓÞǪŘŠŦÚṼŴẊÝŽ';

const GROWTH = 0.4;

/** A message with no plain letter left, and each run of text 40% longer by doubled letters. */
export function pseudo(message: string): string {
  const elements = parse(message);
  for (const element of allOf(elements)) {
    if (element.type !== TYPE.literal) continue;
    const letters = element.value.match(/[a-z]/gi)?.length ?? 0;
    const extra = Math.round(element.value.trim().length * GROWTH);
    let seen = 0;
    element.value = element.value.replace(/[a-z]/gi, (letter) => {
      const share =
        Math.floor((extra * ++seen) / letters) - Math.floor((extra * (seen - 1)) / letters);
      return ACCENTED[PLAIN.indexOf(letter)]!.repeat(1 + share);
    });
  }
  return printAST(elements);
}
