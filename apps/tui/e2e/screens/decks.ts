import type { Screen } from '../accidents.ts';

/** Its items are numbers, which no language changes. */
const QUIZ = '--deck times-tables --size 3 --seed a';

export const DECKS: Screen[] = [
  {
    name: 'the decks',
    args: 'bingo decks',
    work: (terminal) => terminal.press('Left +'),
    shows: /4×4.*21 cards/s,
    main: ['Ready-made', '└─', '21 cards'],
  },
  {
    name: "a deck's editor",
    args: 'bingo decks',
    open: (terminal) => terminal.press('e'),
    work: (terminal) => terminal.press('11 Tab 121'),
    shows: '11 → 121',
    main: ['╭─', '└─', '38 items'],
  },
  {
    name: "a deck's desk",
    args: `bingo night ${QUIZ} --cards 28`,
    work: (terminal) => terminal.press('Space'),
    shows: /Call 1 of 37: \d+ × \d+/,
    main: ['Call 1 of 37', 'Line', 'space reveal'],
  },
  {
    name: "a deck's race",
    args: `bingo race ${QUIZ} --pace manual`,
    work: (terminal) => terminal.press('Space'),
    shows: 'Call 1',
    main: ['Call 1', '└─', '›'],
  },
];
