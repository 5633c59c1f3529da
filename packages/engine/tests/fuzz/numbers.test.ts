import fc from 'fast-check';
import { expect, test } from 'vitest';
import { drawBalls, parseDrawn } from '../../src/bingo/draw.ts';
import { ballName } from '../../src/bingo/formats.ts';
import {
  countSerials,
  formatSerials,
  hasSerial,
  parseSerials,
} from '../../src/bingo/tickets/serials.ts';
import { parseLine, parseWholeNumber } from '../../src/input.ts';
import { anyFormat, anyKey, forAll, numbersIn, slips, valueOf } from './tools.ts';

const gap = fc.constantFrom(', ', ';', ' ; ', ',\r\n');

test('a whole number is read only from digits, grouped in threes or not at all', () => {
  forAll(fc.tuple(fc.nat(2e6), fc.boolean(), slips(2)), 500, ([number, isGrouped, slip]) => {
    const text = slip(isGrouped ? number.toLocaleString('en') : String(number));
    const isSpanish = text.includes('.') && text.trim().length > 5;
    const [head, ...groups] = text.trim().split(isSpanish ? '.' : ',');
    const digits = [head, ...groups].join('');
    const isNumber =
      head !== '' &&
      [...digits].every((key) => '0123456789'.includes(key)) &&
      groups.every((group) => group.length === 3 && head.length <= 3);
    const said = isNumber && digits >= 1 && digits <= 1e6 ? Number(digits) : undefined;
    expect(valueOf(parseWholeNumber(text, 'The count', 1, 1e6))).toBe(said);
  });
});

test('a name keeps every visible character, and reads back the same', () => {
  const unit = fc.oneof(anyKey, fc.string({ unit: 'grapheme', maxLength: 2 }));
  forAll(fc.string({ unit }), 300, (text) => {
    const name = valueOf(parseLine(text, 'A name', 8));
    if (name === undefined) return;
    expect(name.replaceAll(' ', '')).toBe(text.normalize().replace(/\s/g, ''));
    expect(name).toMatch(/^[^\p{Cc}\p{Cs}\p{Bidi_Control}]{0,8}$/u);
    expect(parseLine(name, 'A name', 8).value).toBe(name);
  });
});

const writtenDraw = fc
  .tuple(
    anyFormat,
    fc.nat(),
    fc.array(fc.tuple(fc.nat(4), fc.oneof(gap, fc.constantFrom(' ', ',', '\t')))),
  )
  .map(([format, seed, spellings]) => {
    const balls = drawBalls(format, String(seed), spellings.length);
    const words = spellings.map(([way, gap], index) => {
      const [ball, name] = [balls[index], ballName(format, balls[index])];
      const ways = [ball, `0${ball}`, name, name.replace(' ', ''), name.replace(' ', '-')];
      return ways[way] + gap;
    });
    return { format, balls, text: words.join('') };
  });

test('every spelling of a draw gives it, and a mistyped one is refused or read as it stands', () => {
  forAll(fc.tuple(writtenDraw, slips(3)), 500, ([{ format, balls, text }, slip]) => {
    expect(parseDrawn(format, text.toLowerCase()).value).toEqual(balls);
    const drawn = valueOf(parseDrawn(format, slip(text)));
    if (!drawn) return;
    expect(drawn).toEqual(numbersIn(slip(text)));
    expect([...new Set(drawn)].filter((ball) => ball >= 1 && ball <= format.balls)).toEqual(drawn);
    for (const [, letter, ball] of slip(text).matchAll(/([a-z])\D*(\d*)/gi)) {
      expect(ballName(format, Number(ball))).toBe(`${letter.toUpperCase()} ${Number(ball)}`);
    }
  });
});

const range = fc
  .tuple(fc.oneof(fc.nat(60), fc.nat(9900)), fc.nat(40))
  .map(([before, more]) => [before + 1, before + 1 + more]);

function expectSerials(serials, ranges) {
  const isWanted = (serial) => ranges.some(([first, last]) => serial >= first && serial <= last);
  const edges = [...ranges, ...serials].flat().flatMap((end) => [end - 1, end, end + 1]);
  expect(edges.filter((serial) => hasSerial(serials, serial))).toEqual(edges.filter(isWanted));
  const marks = new Uint8Array(10_001);
  for (const [first, last] of ranges) marks.fill(1, first, last + 1);
  expect(countSerials(serials)).toBe(marks.reduce((sum, mark) => sum + mark));
  expect(parseSerials(formatSerials(serials)).value).toEqual(serials);
}

test('a list holds exactly the serials that it names, however spelt or mistyped', () => {
  const dash = fc.constantFrom('-', ' - ', '–', '..', '…', ' to ');
  const items = fc.array(fc.tuple(range, fc.constantFrom('', '#', '0'), dash, gap), {
    minLength: 1,
    maxLength: 6,
  });
  forAll(fc.tuple(items, slips(3)), 400, ([items, slip]) => {
    const spell = ([ends, mark, dash, gap]) => mark + [...new Set(ends)].join(dash) + gap;
    const text = items.map(spell).join('');
    const ranges = items.map(([ends]) => ends);
    expectSerials(parseSerials(text).value, ranges);
    const serials = valueOf(parseSerials(slip(text)));
    if (!serials) return;
    const typed = slip(text).normalize('NFKC');
    const said = typed.match(/\d+(\s*([-–]|\.{2,}|to)\s*#?\d+)?/g).map(numbersIn);
    expectSerials(
      serials,
      said.map(([first, last = first]) => [first, last]),
    );
  });
});

test('a serial with a thousands separator is never taken for two, where its place shows it', () => {
  const separator = fc.constantFrom(',', '.', ' ', '\u00a0', '\u202f', "'");
  forAll(fc.tuple(fc.integer({ min: 1000, max: 10_000 }), separator), 100, ([last, separator]) => {
    const text = `1-${last.toLocaleString('en').replace(',', separator)}`;
    expect(valueOf(parseSerials(text)) ?? [[1, last]]).toEqual([[1, last]]);
  });
});
