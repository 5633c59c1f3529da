import type { Screen } from '../accidents.ts';

export const BULLS: Screen[] = [
  {
    name: 'a round',
    args: 'bulls --secret 2381',
    work: (terminal) => terminal.press('1234 Enter 23'),
    shows: '2.│ 2 │ 3 │ _ │',
    main: ['Find 4', '╰───┴'],
    presses: [{ before: (terminal) => terminal.press('81'), once: 'You cracked it in 2' }],
  },
];
