import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { loadManner, mannerOf, saveManner } from './manner.ts';
import { formatNicknames, parseNicknames } from './nickname-file.ts';
import { nicknamesOf, spokenCorrection, withNicknames } from './script.ts';
import { spokenCall } from './speech.ts';

const [ENGLISH, ESTONIAN, SPANISH, GERMAN] = ['en-GB', 'et', 'es_MX', 'de-DE'].map((language) => ({
  language,
}));
const USUAL = mannerOf({});

const heard = (utterances) => utterances.map(({ language, text }) => `${language}: ${text}`);
const called = (format, ball, manner) =>
  heard(spokenCall(format, ball, manner, (speaker) => nicknamesOf(manner, speaker)[ball]));

test('calls are spoken so that a hall can tell them apart', () => {
  expect(heard(spokenCall('us75', 13, USUAL))).toEqual(['en-GB: B 13. 1, 3.']);
  expect(heard(spokenCall('us75', 13, mannerOf({ digits: false, twice: true })))).toEqual([
    'en-GB: B 13. B 13.',
  ]);
  expect(called('uk90', 22, USUAL)).toEqual(['en-GB: Two little ducks. 22.']);
  expect([1, 11, 66, 90].map((ball) => nicknamesOf(USUAL, ENGLISH)[ball])).toEqual([
    "Kelly's eye",
    'Legs eleven',
    'Clickety click',
    'Top of the shop',
  ]);
});

test('each language has its own nicknames, and no full stop to make a number an ordinal', () => {
  expect(called('uk90', 15, mannerOf({ first: SPANISH, second: GERMAN }))).toEqual([
    'es_MX: La niña bonita; 15',
    'de-DE: 15; 1, 5',
  ]);
});

test('a correction is left to the voices that have words for it', () => {
  const correct = (manner) =>
    heard(spokenCorrection('uk90', { was: 7, ball: 8 }, mannerOf(manner)));
  expect(correct({ first: GERMAN, second: ESTONIAN })).toEqual([
    'et: Parandus; Kustuta 7; Märgi 8',
  ]);
  expect(correct({ first: GERMAN })).toEqual(['en-GB: Correction. Take off 7. Mark 8.']);
});

test("a host's nicknames are kept by language, and only where they differ", () => {
  const changes = { 1: "Kelly's eye", 2: '', 22: 'Two swans' };
  const manner = mannerOf(JSON.parse(JSON.stringify(withNicknames(USUAL, ENGLISH, changes))));
  expect(manner.own).toEqual({ en: { 2: '', 22: 'Two swans' } });
  expect([called('uk90', 2, manner), called('uk90', 22, manner)]).toEqual([
    ['en-GB: 2.'],
    ['en-GB: Two swans. 22.'],
  ]);
  expect(nicknamesOf(manner, SPANISH)[22]).toBe('Los dos patitos');
  const saved = parseNicknames(formatNicknames(nicknamesOf(manner, ENGLISH)));
  expect(withNicknames(USUAL, ENGLISH, saved.value).own).toEqual(manner.own);
});

test.each([
  '7 Lucky, "very"\n\n22 2 swans\n30',
  'Our calls\r\nBall,Nickname\r\n7,"Lucky, ""very"""\r\n,\r\n22,2 swans,,\r\n30,\r\n',
  'sep=;\n"7";"Lucky, ""very"""\n"22";"2 swans"\n"30";""',
  'Nr;Eesti;English\nB7;Lucky, "very";Seven\n２２;2 swans;Ducks\n30;;Thirty',
  '07.\tLucky, "very"\r22 – 2 swans\r30.0\t',
])('a file of nicknames may be typed or come from a spreadsheet: %j', (text) => {
  expect(parseNicknames(text).value).toEqual({ 7: 'Lucky, "very"', 22: '2 swans', 30: '' });
});

test.each([
  ['Two swans,22', "No line starts with a ball's number"],
  ['1 One\nTwo swans', 'Line 2: "Two swans" does not start'],
  ['l7 Seventeen\n22 Swans', 'Line 1: "l7 Seventeen" does not start'],
  ['91 Over the top', 'Line 1: The ball must be a whole number from 1 to 90'],
  ['22 Ducks\n22 Swans', 'Line 2 gives ball 22 a second nickname'],
  ['15 La ni\uFFFDa', 'save the file as UTF-8'],
  [`5 ${'x'.repeat(61)}`, 'up to 60 characters'],
])('%j is refused with its cause', (text, cause) => {
  expect(parseNicknames(text).problem.message).toContain(cause);
});

test('a stored manner of version 1 is read, and a newer one is not replaced', () => {
  const text = readFileSync(new URL('fixtures/voice.v1.json', import.meta.url), 'utf8');
  expect(called('uk90', 22, loadManner({ load: () => text }))).toEqual([
    'es-ES: Los dos cisnes; 22; 22',
    'et: Kaks luike; 22; 22',
  ]);
  const saved = [];
  const newer = { load: () => '{"version":2}', save: (text) => saved.push(text) };
  expect([saveManner(newer, (manner) => manner), saved]).toEqual([false, []]);
});
