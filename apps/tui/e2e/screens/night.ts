import { execFileSync } from 'node:child_process';
import { BIN } from '../../tests/parlour.ts';
import type { Screen } from '../accidents.ts';
import { pathWith } from '../night.ts';

const TITLE = 'The Friends of the Old Mill Spring Fair and Grand Raffle';

/** A night after these lines. In `us75`, card 16 has a line on call 19. */
export function after(game: string, lines: string, flag = '--voice off', stock = '--cards 50') {
  const plan = ['--seed', 'parlour', '--title', TITLE, ...stock.split(' '), '--game', game];
  return async (data: string) => {
    const env = { ...process.env, PARLOUR_DATA: data };
    execFileSync(process.execPath, [BIN, 'bingo', 'night', ...plan], {
      env,
      input: lines,
      stdio: 'pipe',
    });
    return `bingo night ${flag}`;
  };
}

export const calls = (count: number) => 'call\n'.repeat(count);

export const NIGHT: Screen[] = [
  {
    name: "a night's plan",
    args: 'bingo night --voice off',
    work: (terminal) => terminal.press('Down Enter Quiz Enter Down Enter 120 Enter'),
    shows: /Title +Quiz.*Cards +120/s,
    main: ['Start the night', 'how long each game', /about \d+ calls/],
    presses: [{ once: /Quiz.*120 cards in play.*Ready/s }],
  },
  {
    name: 'a half-typed sale',
    args: after('uk90', ''),
    open: (terminal) => terminal.press('s'),
    work: (terminal) => terminal.press('1-4'),
    shows: '1-4▏',
    main: ['Which serials are sold?', 'can win'],
    presses: [{ once: '4 cards in play' }],
  },
  {
    name: 'the host before a game',
    args: after('uk90', ''),
    main: ['To win', 'Expect about', '▸ Line', /([0-9a-f]{4} ){7}/, '--projector'],
  },
  {
    name: 'the host with a drum',
    args: after('us75', calls(19)),
    work: (terminal) => terminal.press('d 4'),
    shows: 'Ball from the drum: 4_',
    main: ['Call 19 of 75', /O .* 73 +· +·/, '1 complete (16)', 'Playing for: Line'],
    presses: [{ once: 'Call 20 of 75' }],
  },
  {
    name: 'the host of 90 balls',
    args: after('uk90', calls(90)),
    main: [' 1  2  3', '89 90', '▸ Line', '50 complete (1, 2, 3, 4, 5…)', 'All 90 balls'],
  },
  {
    name: "the host's other actions",
    args: after('us75', ''),
    open: (terminal) => terminal.press('m'),
    main: ["Mix in the audience's words", 'Voice settings'],
  },
  {
    name: 'the games to come',
    args: after('us75', calls(1) + 'plan uk90'),
    open: (terminal) => terminal.press('g'),
    work: (terminal) => terminal.press('Down Down Down Down r Cake Enter'),
    shows: /Line +Cake/,
    main: ['Keep these changes', 'Add a game'],
    presses: [{ once: 'Call 1 of 75' }],
  },
  {
    name: "the voice's settings",
    args: after('us75', calls(1), ''),
    env: pathWith,
    open: (terminal) => terminal.press('y'),
    work: (terminal) => terminal.press('Down Enter 1.5 Enter'),
    shows: /Speed +1\.5×/,
    main: ['Languages', 'Hear it', 'Open a file of nicknames'],
    presses: [{ before: (terminal) => terminal.press('Down Down'), once: /Say it twice +yes/ }],
  },
  {
    name: 'the layout of cards to print',
    args: after('us75', calls(1), ''),
    open: (terminal) => terminal.press('p 1-9 Enter'),
    reopen: (terminal) => terminal.press('p 1-9 Enter Down Down'),
    work: (terminal) => terminal.press('Down Down Right'),
    shows: /8½ × 11 inches/,
    main: ['Cards a page', 'QR code'],
  },
  {
    name: 'a claim',
    args: after('us75', calls(19)),
    open: (terminal) => terminal.press('c 16 Enter'),
    main: ['Card 16, series', '*53*', 'BINGO!'],
    presses: [{ before: (terminal) => terminal.press('p'), once: 'Who holds card 16?' }],
  },
  {
    name: 'a closed night',
    args: after('us75', calls(19) + 'claim 16 Mari'),
    open: (terminal) => terminal.press('z y'),
    main: ['The night is over', 'won by Mari', /([0-9a-f]{4} ){7}/, /bingo\s+audit/],
  },
  {
    name: 'the projector before a game',
    args: after('uk90', 'words owl', '--projector'),
    isBare: true,
    main: ['▸ Line', 'Full house', /([0-9a-f]{4} ){7}/, 'owl', 'Playing for'],
  },
  {
    name: 'a card on the projector',
    args: after('us75', calls(19) + 'show 16', '--projector'),
    isBare: true,
    main: ['Call 19', 'FREE', 'BINGO! Card 16'],
  },
];
