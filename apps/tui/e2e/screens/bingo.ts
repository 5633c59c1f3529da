import type { Screen } from '../accidents.ts';

export const BINGO: Screen[] = [
  {
    name: "solo Bingo's result",
    args: 'bingo --format uk90 --balls 90',
    work: (terminal) => terminal.press('e'),
    shows: 'Bingo! You won',
    main: ['╔═', 'Full house', 'Bingo! You won'],
    presses: [
      { once: 'Bingo! You won' },
      { before: (terminal) => terminal.press('n m Tab'), once: /80-ball shutter.*balls to come/s },
    ],
  },
  {
    name: 'solo Bingo',
    args: 'bingo --seed a',
    work: (terminal) => terminal.press('Space'),
    shows: 'Ball 1 of 35',
    main: ['╭─', /not.*yours/s, 'Needs 5, 7, 66 and 75', '1 in 286 billion'],
  },
  {
    name: 'the picker',
    args: 'bingo',
    open: (terminal) => terminal.press('m'),
    main: [/75-ball lotto.*80-ball shutter.*30-ball speed/s, /1 of \d+ · 35 balls/],
  },
  {
    name: 'the pattern editor',
    args: 'bingo',
    open: (terminal) => terminal.press('m e'),
    work: (terminal) => terminal.press('Space Right Space'),
    shows: 'XX.../',
    main: ['╭─', '1 way to win', 'XX.../'],
    presses: [{ once: /35 balls to come.*Own pattern/s }],
  },
  {
    name: 'the lottery',
    args: '',
    open: (terminal) => terminal.press('Up Enter 4'),
    work: (terminal) => terminal.press('+ d d'),
    shows: /1,000 tickets.*Centre game/s,
    main: [/[╭╔]/, 'Full game', /Jackpot|jackpot/],
  },
  {
    name: 'the odds',
    args: '',
    open: (terminal) => terminal.press('Up Enter 5'),
    work: (terminal) => terminal.press('1 Right Down'),
    shows: /1 ticket +90-ball/,
    main: ['s a call', /\d calls/],
  },
  {
    name: "the odds' house rules",
    args: '',
    open: (terminal) => terminal.press('Up Enter 5'),
    work: (terminal) => terminal.press('r Up Right 3'),
    shows: /unused columns skipped.*two of a holder's 3 cards/s,
    main: ['s a call', /\d calls/],
  },
];
