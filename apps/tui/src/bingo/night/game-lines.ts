// A game line may have a deck in its format's place: `deck 4x4 no-caller: line`, `deck=songs.txt: full`.
import { unwrap } from '@parlour/engine';
import { deckShapeOf, type Formatted } from '@parlour/engine/internal/bingo';
import { splitGame } from '@parlour/engine/internal/night';
import { errorOf } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { deckFromFlags, type DeckFlags } from '../decks/flags.ts';

type Fields = Readonly<Record<string, unknown>>;

export interface GameFlags extends DeckFlags {
  readonly game?: readonly string[];
  readonly caller?: boolean;
}

/** The word, any file after it, the words up to the prizes, and those. */
const DECK_LINE = /^\s*deck(?:=(?:"([^"]+)"|([^\s:]+)))?(?![^\s:])([^:]*)(.*)$/is;
const SIZE = /\s(\d+)[x×]\1(?!\S)/i;
const FREE = /\sfree(?!\S)/i;

/** The games that a night's flags ask for, as the fields of its settings. */
export async function gamesOfFlags(flags: GameFlags): Promise<Fields> {
  const given = await deckFromFlags(flags);
  const rules = flags.caller === false ? { noCaller: true } : {};
  if (!flags.game) return { size: undefined, free: undefined, ...given, ...rules };
  const decks = flags.game.map((line) => DECK_LINE.exec(line)).filter((found) => found !== null);
  const isUnused = given && decks.every(([, quoted, bare]) => quoted ?? bare);
  if (isUnused || (rules.noCaller && decks.length === 0)) {
    const flag = isUnused ? '--deck' : '--no-caller';
    // eslint-disable-next-line no-restricted-syntax -- Flags are not translated.
    const example = '--game "deck: line, full"';
    throw errorOf('deck-unused', phrase('terminal.deck.unused', { flag, example }));
  }
  return { games: await readGameLines(flags.game, given, rules) };
}

/** Lines for the engine to read. The bare word stands for the `usual` deck, on its cards. */
export async function readGameLines(
  lines: readonly string[],
  usual: Formatted | undefined,
  deckRules: Fields = {},
): Promise<(string | Fields)[]> {
  const games = [];
  for (const line of lines) {
    const [isDeck, quoted, bare, words = '', prizes = ''] = DECK_LINE.exec(line) ?? [];
    if (!isDeck) {
      games.push(line);
      continue;
    }
    const file = quoted ?? bare;
    const [size, free] = [SIZE.exec(words)?.[1], FREE.test(words)];
    const cards =
      file === undefined
        ? resized(usual, size, free)
        : await deckFromFlags({ deck: file, size, free });
    const rest = unwrap(splitGame(`deck${words.replace(SIZE, '').replace(FREE, '')}${prizes}`));
    games.push({ ...rest, format: undefined, ...cards, ...deckRules });
  }
  return games;
}

/** A line that gives a size says too whether its centre is free. */
function resized(usual: Formatted | undefined, size: string | undefined, free: boolean): Fields {
  const shape = deckShapeOf(usual?.format);
  if (!usual || !shape) {
    const named = { word: 'deck', example: 'deck=words.txt', flag: '--deck' };
    throw errorOf('needs-deck', phrase('terminal.deck.which', named));
  }
  return { deck: usual.deck, size: size ?? shape.size, free: free || (!size && shape.free) };
}
