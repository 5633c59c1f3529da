import { pickSecret, RULE_SETS } from '@parlour/engine/internal/bulls-and-cows';
import type { Screen } from '../accidents.ts';
import { clockAt } from '../terminal.ts';

/** Presses the keys, and waits for what they lead to. */
const step = (keys: string, sight: string | RegExp) => (terminal) => {
  terminal.press(keys);
  return terminal.shows(sight);
};

const env = () => clockAt('2026-12-09T12:00');
const DAILY = pickSecret(RULE_SETS.classic, 'daily 2026-12-09');
const DUEL = pickSecret(RULE_SETS.classic, 'a');
const LONG_DUEL = ['1234', '5678', '1256', '1278', '3456', '3478']
  .flatMap((guess) => [guess, guess])
  .join(' Enter ');

export const BULLS: Screen[] = [
  {
    name: 'a round with the coach',
    args: 'bulls --secret 2381',
    work: step('1234 Enter h 23', 'Coach:'),
    shows: /coach on.*2\.│ 2 │ 3 │ _ │.*c coach off/s,
    main: ['Find 4', '220 secrets remain', 'certain', /\? (help|more keys)/],
    presses: [{ before: step('81', '│ 8 │ 1 │'), once: 'You cracked it in 2' }],
  },
  {
    name: "a round's modes",
    args: 'bulls',
    open: step('m', 'Modes'),
    work: step('Right', 'digits from 0 to 9'),
    shows: 'digits from 0 to 9',
    main: ['Rules', 'Coach', 'digits from 0 to 9'],
    presses: [{ once: /moo rules.*Type a guess/s }],
  },
  {
    name: 'a round of pegs',
    args: 'bulls --secret RGBY',
    work: step('rrgg Enter Tab o Tab rg', '✗ orange'),
    shows: /● ○ · ·.*2\.│ R │ G │ _ │/s,
    main: ['Find 4 pegs', 'purple', 'certain'],
    presses: [{ before: step('by', '│ B │ Y │'), once: 'You cracked it in 2' }],
  },
  {
    name: 'digits or colours',
    args: 'bulls',
    open: step('p', '▸ Colours'),
    main: ['Digits ✓', '4 pegs in 6 colours'],
    presses: [{ once: /pegs rules.*Find 4 pegs in 6 colours/s }],
  },
  {
    name: "a box's colours",
    args: 'bulls assist --rules pegs',
    open: step('!p', 'Name your box'),
    work: step('RGBYKW', 'RGBYKW'),
    shows: 'RGBYKW',
    main: ['Name your box', 'cream.'],
    presses: [{ once: /K +black +W +white/ }],
  },
  {
    name: 'a round of words',
    args: 'bulls words --secret lamp',
    work: step('quit Enter Tab q Tab la', 'Q✗'),
    shows: /2\.│ L │ A │ _ │/,
    main: ['Find an English word', 'Z X C V B N M', 'certain'],
    presses: [{ before: step('mp', '│ M │ P │'), once: 'You cracked it in 2' }],
  },
  {
    name: 'a review',
    args: 'bulls --secret 2381',
    open: step('1234 Enter 5678 Enter 2813 Enter 2381 Enter r Down', 'Guess 2.'),
    main: ['Perfect play takes', '4. 2381', /Guess 2\..*\.\s+─/s],
  },
  {
    name: 'a puzzle',
    args: 'bulls practice --seed s9',
    work: step('7824 Enter', 'does not fit clue 1'),
    shows: '2 guesses left',
    main: ['One secret fits'],
  },
  {
    name: 'a daily puzzle',
    args: 'bulls daily',
    env,
    work: step(`${DAILY} Enter`, 'Streak: 1 day'),
    shows: 'You cracked it in 1 guess!',
    main: ['Find 4', 'share.'],
    presses: [{ before: step('d Left', '#8, 2026-12-08'), once: /Daily puzzle #8.*Type a guess/s }],
  },
  {
    name: 'the past days',
    args: 'bulls daily',
    env,
    open: step('d', 'Past days'),
    main: ['Streak: 0 days', '#9, 2026-12-09: not played.'],
  },
  {
    name: "a duel's secret",
    args: 'bulls duel --seed a',
    main: ['Choose your secret', 'The medium computer'],
    presses: [{ before: step('2381', '│ 8 │ 1 │'), once: 'Make a guess.' }],
  },
  {
    name: 'a duel',
    args: 'bulls duel --seed a',
    work: step(`2381 Enter 9876 Enter ${DUEL.slice(0, 3)}`, '2.│'),
    shows: `2.│ ${[...DUEL.slice(0, 3)].join(' │ ')} │ _ │`,
    main: ['A secret is', 'Make a guess.'],
    presses: [{ before: step(DUEL[3], `│ ${DUEL[3]} │`), once: 'You won in 2 guesses!' }],
  },
  {
    name: "a duel's result",
    args: 'bulls duel --opponent friend',
    work: step('2381 Enter 4286 Enter 4286 Enter', 'Player 1 won'),
    shows: 'Player 1 won in 1 guess!',
    main: ['A secret is', 'a rematch'],
    presses: [{ once: 'choose your secret' }],
  },
  {
    name: 'a duel on paper',
    args: 'bulls duel --paper --opponent friend',
    work: step('1234 Enter 03 Enter c 1', 'Type the right reply'),
    shows: /● 1 ○ _.*Type the right reply/s,
    main: ['A secret is', 'cows.'],
  },
  {
    name: "a duel's replay",
    args: 'bulls duel --opponent friend',
    open: step(`2381 Enter 4286 Enter ${LONG_DUEL} Enter 4286 Enter w e`, '13 of 13 guesses'),
    main: ['Player 2', 'Player 1 guessed 4286', 'Player 1 won in 7 guesses!'],
  },
  {
    name: 'the assistant',
    args: 'bulls assist',
    work: step('123403 Enter 56780', '220 secrets'),
    shows: /○ ○ ○ ·.*│ 5 │ 6 │ 7 │ 8 ││ ● 0 ○ _/s,
    main: ['The secret is', '220 secrets', 'Enter.'],
    presses: [{ before: step('1', '○ 1'), once: /132 secrets.*Type your guess/s }],
  },
  {
    name: 'a challenge',
    args: '',
    open: step('9 3', 'Choose a secret'),
    main: ['Choose a secret', 'It stays hidden'],
    presses: [{ before: step('2381', '• │ • │ • │ •'), once: 'Both are printed' }],
  },
  {
    name: 'the statistics',
    args: '',
    open: step('1 g y Escape 3 r g y Escape 9 2', 'Duels won'),
    main: ['1 round played', 'No unassisted win yet'],
  },
];
