import type { Screen } from '../accidents.ts';

export const MENUS: Screen[] = [
  { name: 'the menu', args: '', main: ['Pull up a chair', 'odds and other tools'] },
  {
    name: 'the choice of cards',
    args: '',
    open: (terminal) => terminal.press('6'),
    main: ['75-ball American', 'Words, questions'],
  },
  {
    name: 'the menu of tools',
    args: '',
    open: (terminal) => terminal.press('9'),
    main: ['against perfect play', 'How long a game will take'],
  },
];
