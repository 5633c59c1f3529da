import { expect, test } from 'vitest';
import { freshSeed, spellSeed } from './seed.ts';

test('fresh seeds differ, and avoid the letters that are misread', () => {
  const seeds = Array.from({ length: 100 }, () => freshSeed());
  expect(new Set(seeds).size).toBe(100);
  for (const seed of seeds) expect(seed).toMatch(/^[0-9a-hjkmnp-tv-z]{16}$/);
});

test('every character is spelled by equally many bytes', () => {
  const spelled = spellSeed(Array(256).keys());
  expect(spelled).toBe('0123456789abcdefghjkmnpqrstvwxyz'.repeat(8));
});
