import { inEnglish } from '@parlour/messages';
import { describe, expect, test } from 'vitest';
import { readList } from './read.ts';
import { formatList } from './write.ts';

/** Items as "face" or "question>face", and the notes' ids. */
function read(text: string, name?: string) {
  const result = readList(text, name);
  if (!result.ok) return { refusal: result.problem.message };
  const { items, notes, title } = result.value;
  return {
    items: items.map(({ face, questions }) =>
      questions ? `${questions.join('+')}>${face}` : face,
    ),
    notes: notes.map(({ id }) => id.slice('list.'.length)).join(' '),
    ...(title && { title }),
  };
}

const PETS = ['cat', 'dog', 'owl'];
const SUMS = ['7 × 8>56', '6 × 7>42', '9 × 9>81'];

describe('a plain list', () => {
  test.each([
    ['blank lines and spaces', '\n cat \n\n\u00a0\ndog\n\towl\n\n', ''],
    ['Windows', '\uFEFFcat\r\ndog\r\nowl\r\n\x1A', ''],
    ['an old Mac', 'cat\rdog\rowl', ''],
    ['a web page', 'c\u00adat\u200b\n\u200edog\nowl', ''],
    ['bullets', '- cat\n* dog\n• owl\n-', 'marks'],
    ['tight bullets', '-cat\n-dog\n-owl', 'marks'],
    ['check boxes', '- [ ] cat\n- [x] dog\n☐ owl', 'marks'],
    ['numbering', '1. cat\n2) dog\n(3) owl\n4.', 'marks'],
    ['numbering that was sorted', '3.cat\n1.dog\n2.owl', 'marks'],
    ["Markdown's numbering", '1. cat\n1. dog\n1. owl', 'marks'],
    ['letters', 'a) cat\nb) dog\nc) owl', 'marks'],
    ['marks of every kind', '- cat\n7. dog\n• owl', 'marks'],
    ["Word's bullets", '•\tcat\n•\tdog\n•\towl', 'numbering'],
    ["Word's numbering", '1.\tcat\n2.\tdog\n3.\towl', 'numbering'],
    ['a numbering column', '1,cat\n2,dog\n4,owl', 'cut numbering'],
    ['a headed numbering column', 'Jrk nr;Sõna\n7;cat\n3;dog\n9;owl', 'header numbering'],
    ['a header', 'Words:\ncat\ndog\nowl', 'header'],
    ['a Spanish header', 'TÉRMINO\ncat\ndog\nowl', 'header'],
    ['empty columns', ',cat,,\n,dog,,\n,,,\n,owl,,', ''],
    ['a column of notes', 'word,notes\ncat,soft\ndog,\nowl,', 'header unused'],
    ["Markdown's fence", '```text\ncat\ndog\nowl\n```', ''],
    ['quotes', '"cat"\n"dog"\n"owl"', ''],
    ['duplicates', 'cat\ndog\nCat\nowl\ncat ', 'duplicates'],
  ])('with %s', (_, text, notes) => {
    expect(read(text)).toEqual({ items: PETS, notes });
  });

  test.each([
    ['# Pets\ncat\ndog\nowl', 'title'],
    ['Pets:\n- cat\n- dog\nBirds:\n- owl', 'title sections marks'],
    ['# Pets\n# From a shop\nWord\ncat\ndog\nowl', 'title title header'],
    ['Pets\n1. cat\n2. dog\n3. owl', 'title marks'],
    ['Pets\n\nWord\ncat\ndog\nowl', 'title header'],
  ])('under a title: %j', (text, notes) => {
    expect(read(text)).toEqual({ items: PETS, notes, title: 'Pets' });
  });

  test.each([
    [['1. FC Köln', 'Ajax', '2. Bundesliga', 'Celtic', 'Flora']],
    [['3.14', '4.14', '5.14', '-5', '-6', '+7']],
    [['7 - 2', '8 - 2', '9 - 2']],
    [['1 × 1', '2 × 2', '3 × 3']],
    [['1. jaanuar', '24. veebruar', '20. august']],
    [['face', 'back', 'arm']],
    [['+', '-', '*', '/']],
    [['A', 'B', 'Q', 'no']],
    [['Well, actually', 'synergy', 'yes, and', 'a | b', 'one;two']],
    [['"Hi," she said', '12" pizza', "'; DROP TABLE cards;--", '=1+1', '<b>x</b>']],
    [['👨‍👩‍👧', '🏴󠁧󠁢󠁳󠁣󠁴󠁿', '❤️', '1️⃣', 'می\u200cروم']],
  ])('keeps %j as it is', (items) => {
    expect(read(items.join('\n'))).toEqual({ items, notes: '' });
  });

  test('loses only the first mark of a line', () => {
    expect(read('1. 1. FC Köln\n2. -5\n3. 7 - 2').items).toEqual(['1. FC Köln', '-5', '7 - 2']);
  });

  test('takes both forms of an accent for one letter', () => {
    expect(read('cafe\u0301\ncafé\ncafe')).toEqual({
      items: ['café', 'cafe'],
      notes: 'duplicates',
    });
  });

  test('takes a keyboard’s apostrophe and dash for a word processor’s', () => {
    expect(read("I’m late – sorry\nI'm late - sorry").items).toEqual(['I’m late – sorry']);
  });

  test('may be written across one line', () => {
    expect(read('a, b, c, d, e, f, g, h, i').items).toEqual([...'abcdefghi']);
  });
});

describe('questions and answers', () => {
  test.each([
    ['tabs', '7 × 8\t56\n6 × 7\t42\t\t\n9 × 9\t81', '', ''],
    ['commas', '7 × 8,56\n6 × 7,42\n9 × 9,81', 'a.CSV', ''],
    ['commas, pasted', '7 × 8,56\n6 × 7,42\n9 × 9,81', '', 'cut'],
    ['spaced commas', '7 × 8, 56\n6 × 7, 42\n9 × 9, 81', 'a.csv', 'cut'],
    ['semicolons', '7 × 8;56;\n6 × 7;42;\n9 × 9;81;', 'a.csv', ''],
    ['sep=', 'sep=;\r\n7 × 8; 56\r\n6 × 7; 42\r\n9 × 9; 81', '', ''],
    ['quotes', '"7 × 8", "56"\n"6 ×\n7","42"\n"9 × 9",81', 'a.csv', ''],
    ['commas in a .tsv', '7 × 8,56\n6 × 7,42\n9 × 9,81', 'a.tsv', 'cut'],
    ['a tab in a cell', '7 ×\t8,56\n6 × 7,42\n9 × 9,81', 'a.csv', ''],
    ['tabs in a .csv', '7 × 8\t56\n6 × 7\t42\n9 × 9\t81', 'a.csv', ''],
    ['bars', '7 × 8 | 56\n6 × 7 | 42\n9 × 9 | 81', '', ''],
    [
      'Markdown',
      '| Q | A |\n|---|--:|\n| 7 × 8 | 56 |\n| 6 × 7 | 42 |\n| 9 × 9 | 81 |',
      '',
      'header',
    ],
    ['a header', 'Question, Answer\n7 × 8, 56\n6 × 7, 42\n9 × 9, 81', '', 'header'],
    ['any words above sums', 'Times;Makes\n7 × 8;56\n6 × 7;42\n9 × 9;81', 'a.csv', 'header'],
    ['an Estonian header', 'Küsimus;Vastus\n7 × 8;56\n6 × 7;42\n9 × 9;81', '', 'header'],
    [
      'the answers first',
      'Respuesta,Pregunta\n56,7 × 8\n42,6 × 7\n81,9 × 9',
      '',
      'header answers-first',
    ],
    [
      'other columns',
      'Level,Question,Answer\nA,7 × 8,56\nB,6 × 7,42\nA,9 × 9,81',
      'a.csv',
      'header unused',
    ],
    ['numbering', '1. 7 × 8\t56\n2. 6 × 7\t42\n3. 9 × 9\t81', '', 'marks'],
    ['a numbering column', '1\t7 × 8\t56\n2\t6 × 7\t42\n3\t9 × 9\t81', '', 'numbering'],
  ])('with %s', (_, text, name, notes) => {
    expect(read(text, name)).toEqual({ items: SUMS, notes });
  });

  test('are numbers that count up, if the answers are numbers or a header says so', () => {
    expect(read('1\t1\n2\t4\n3\t9').items).toEqual(['1>1', '2>4', '3>9']);
    expect(read('question,answer\n1,uno\n2,dos').items).toEqual(['1>uno', '2>dos']);
  });

  test('have any header that alone has capitals', () => {
    const rows = [...'abcdefgh'].map((letter) => `${letter}x\t${letter}y`);
    expect(read(['Animal\tSound', ...rows].join('\n')).notes).toBe('header');
    expect(read(['Animal\tSound', ...rows, 'May\tmai'].join('\n')).items).toHaveLength(10);
  });

  test('may have commas beside another separator', () => {
    expect(read('½;0,5\n¼;0,25\nHi, you;hei, sina', 'a.csv').items).toEqual([
      '½>0,5',
      '¼>0,25',
      'Hi, you>hei, sina',
    ]);
  });

  test('are merged, and each merge is named', () => {
    const { items, notes } = readList('3 × 4\t12\n2 × 6\t12\n3 × 4\t12\n5 × 5\t\n\tfree').value;
    expect(items).toEqual([
      { face: '12', questions: ['3 × 4', '2 × 6'] },
      { face: '5 × 5' },
      { face: 'free' },
    ]);
    expect(notes.map(inEnglish)).toEqual([
      '1 duplicate is merged: "12".',
      'Questions with the same answer are merged into one item, and a game asks one of them: "12".',
      '1 line has no answer, so it is on the cards as written: "5 × 5".',
    ]);
  });
});

test('phrases that all have commas stay whole, unless their file is a CSV', () => {
  const phrases = ['Well, actually', 'Yes, and', 'No, but'];
  expect(read(phrases.join('\n'), 'a.txt')).toEqual({ items: phrases, notes: 'kept-whole' });
  expect(read('1,000\n2,500\n0,5 l').items).toEqual(['1,000', '2,500', '0,5 l']);
  const few = [phrases[0], ...PETS];
  expect(read(few.join('\n'), 'a.csv')).toEqual({ items: few, notes: '' });
});

test.each([
  ['Yes, and\nNo, but\nWell, then\nsynergy', /^Line 1 has "," and line 4 has none/],
  [
    'bank\tshore\n\nbank\tlender',
    /^The question "bank" has two answers, "shore" on line 1 and "lender" on line 3/,
  ],
  ['"a\nb",1\nc,2\n1,000 + 1,1001', /^Line 4 makes 3 columns/],
  [`cat\n${'x'.repeat(81)}`, /^The card's text on line 2 may have up to 80 characters/],
  ['cat\n\u001b[2Jdog', /line 2 holds an invisible control character/],
  ['cat\nZo\uFFFD', /^Line 2 has a letter in an older encoding; save the file as UTF-8/],
  [Array.from({ length: 1001 }, (_, n) => `w${n}`).join('\n'), /at most 1,000 items/],
  ['x\n'.repeat(600_000), /up to 1 MiB/],
])('a list that cannot be read is refused by its cause, %#', (text, cause) => {
  expect(read(text, 'list.csv').refusal).toMatch(cause);
});

test('a list is written plainly where that reads back, and otherwise after bullets', () => {
  expect(formatList([{ face: 'cat' }, { face: 'Well, yes' }])).toBe('cat\nWell, yes');
  expect(formatList([{ face: '12', questions: ['3 × 4', '2 × 6'] }])).toBe('3 × 4\t12\n2 × 6\t12');
  expect(formatList([{ face: 'word' }, { face: 'cat' }])).toBe('•\tword\n•\tcat');
});
