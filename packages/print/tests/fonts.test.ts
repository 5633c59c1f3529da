import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { FORMATS } from '@parlour/engine/internal/bingo';
import { loadLanguage } from '@parlour/messages/load';
import { create } from 'fontkit';
import { afterEach, expect, test } from 'vitest';
import { designCard } from '../src/card.ts';
import { findMissing } from '../src/document.ts';
import { FONTS, jobOf } from './reading.ts';

const original = (path) =>
  create(readFileSync(createRequire(import.meta.url).resolve(`@expo-google-fonts/${path}.ttf`)));

function drawn(font, text) {
  const { glyphs, positions } = font.layout(text);
  return JSON.stringify([glyphs.map(({ path }) => path.toSVG()), positions]);
}

test('the trimmed Noto Sans draws every character, and joined ones, as the whole font does', () => {
  const [whole, trimmed] = [
    original('noto-sans/600SemiBold/NotoSans_600SemiBold'),
    create(FONTS.words),
  ];
  const points = whole.characterSet.filter((point) => whole.hasGlyphForCodePoint(point));
  expect(points.length).toBeGreaterThan(3000);
  const joined = ['AVATAR 1⁄2', 'ɛ̃ į́ ˥˩', 'Ωμέγα', 'Ґудзи́к', 'क्षत्रिय हिन्दी श्री र्कि द्ध ट्टू'];
  const texts = [...points.map((point) => String.fromCodePoint(point)), ...joined];
  expect(texts.filter((text) => drawn(trimmed, text) !== drawn(whole, text))).toEqual([]);
});

afterEach(() => loadLanguage('en'));

test('words may have the letters of Estonian and Spanish, and the spaces of numbers', () => {
  expect(
    findMissing('õäöüšžÕÄÖÜŠŽáéíóúñÁÉÍÓÚÑ¡¿º\u00A0\u202F', create(FONTS.words)),
  ).toBeUndefined();
});

test.each(['en', 'et', 'es'])(
  'the trimmed Bitter draws %s as the whole font does',
  async (code) => {
    await loadLanguage(code);
    const text = Object.keys(FORMATS)
      .map((format) =>
        designCard(jobOf({ format, count: 6 }), { width: 300, height: 300 }, () => 1),
      )
      .flatMap((card) => [...card.blank, ...card.label(1_234_567_890)])
      .flatMap(({ face, text }) => (face === 'figures' ? text : []))
      .join(' ');
    expect(drawn(create(FONTS.figures), text)).toBe(
      drawn(original('bitter/700Bold/Bitter_700Bold'), text),
    );
  },
);
