import { say } from '@parlour/messages';
import { loadLanguage } from '@parlour/messages/load';
import { afterEach, expect, test } from 'vitest';
import { host, view } from '../../../tests/night.ts';
import { replay } from '../../record.ts';
import { unwrap } from '../../result.ts';
import { auditInWords, auditNight } from './fairness/audit.ts';
import { exportNight } from './files/file.ts';
import { fileStemOf } from './files/stem.ts';
import UNTITLED from './fixtures/untitled.v2.json' with { type: 'json' };
import { nightGame } from './game.ts';
import { givenTitle, nameNight } from './title.ts';

afterEach(() => loadLanguage('en'));

const viewOf = (record) => nightGame.view(unwrap(replay(nightGame, record)).state, 'audience');

test('a night with no title stores none, and has one in every language', async () => {
  await loadLanguage('et');
  const { record, view } = (await host({})).snapshot();
  expect(record.config.title).toBe('');
  expect(view).toMatchObject({ title: 'Bingo night', isUntitled: true });
  expect([say(nameNight(view)), givenTitle(view)]).toEqual(['Bingoõhtu', '']);
});

test('a title that the host gave is never translated, and can be taken off', async () => {
  await loadLanguage('es');
  expect(say(nameNight(view({ title: 'Bingo night' })))).toBe('Bingo night');
  expect(say(nameNight(view({ title: 'Feria' }, 'untitle')))).toBe('Velada de bingo');
});

test('an untitled night has the digest and the audit that it had with the title written in', async () => {
  await loadLanguage('et');
  const written = {
    ...UNTITLED,
    version: 1,
    config: { ...UNTITLED.config, title: 'Bingo night' },
    moves: UNTITLED.moves.with(2, { by: 0, text: 'title Bingo night' }),
  };
  expect(viewOf(UNTITLED).digest).toBe('1680cebc2edc8d1995ac30715607a0da');
  expect(unwrap(replay(nightGame, written)).record).toEqual(written);
  expect(unwrap(auditNight(exportNight(UNTITLED)))).toEqual(
    unwrap(auditNight(exportNight(written))),
  );
});

test('an audit tells of a title that came later', async () => {
  const file = exportNight((await host({}, ['title Feria'])).snapshot().record);
  await loadLanguage('es');
  expect(unwrap(auditNight(file)).message).toContain('first called "Bingo night".');
  expect(say(unwrap(auditInWords(file)).message)).toContain('primero "Velada de bingo".');
});

test.each([
  ['', 'bingoõhtu'],
  ['春の ビンゴ', '春の-ビンゴ'],
  ['बिंगो रात', 'बिंगो-रात'],
  ['ערב בינגו', 'ערב-בינגו'],
  ['🎉', 'bingo'],
  ['𞤢'.repeat(60), '𞤢'.repeat(30)],
])('the files of %j are named %j', async (title, words) => {
  await loadLanguage('et');
  const night = view({ title });
  expect(fileStemOf(night, say)).toBe(`${words}-${night.commitment.slice(0, 6)}`);
});
