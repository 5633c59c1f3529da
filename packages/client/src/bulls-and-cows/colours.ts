// Colours are how a device shows and reads symbols. No record, link or JSON holds one.
import { fail, fieldsOf, ok, type Result } from '@parlour/engine';
import {
  ruleSetName,
  secretDigits,
  type Rules,
  type RuleSetName,
} from '@parlour/engine/internal/bulls-and-cows';
import { quoted } from '@parlour/engine/internal/shared';
import { list, phrase, say, type Phrase } from '@parlour/messages';

/** Each colour's letter, which is the same in every language, its fill, and an ink that reads on it. */
const PALETTE = {
  red: { letter: 'R', fill: '#d32424', ink: '#ffffff' },
  green: { letter: 'G', fill: '#14803c', ink: '#ffffff' },
  blue: { letter: 'B', fill: '#1f5fe0', ink: '#ffffff' },
  yellow: { letter: 'Y', fill: '#ffdd22', ink: '#000000' },
  orange: { letter: 'O', fill: '#ff8c1a', ink: '#000000' },
  purple: { letter: 'P', fill: '#8b35c9', ink: '#ffffff' },
  black: { letter: 'K', fill: '#1c1c1c', ink: '#ffffff' },
  white: { letter: 'W', fill: '#ffffff', ink: '#000000' },
  brown: { letter: 'N', fill: '#85501f', ink: '#ffffff' },
  pink: { letter: 'I', fill: '#ff9ecb', ink: '#000000' },
  turquoise: { letter: 'T', fill: '#2fd5d0', ink: '#000000' },
  lime: { letter: 'L', fill: '#9be22d', ink: '#000000' },
  grey: { letter: 'E', fill: '#9a9a9a', ink: '#000000' },
  maroon: { letter: 'M', fill: '#7d1230', ink: '#ffffff' },
  navy: { letter: 'V', fill: '#16246e', ink: '#ffffff' },
  cream: { letter: 'C', fill: '#f3e2b8', ink: '#000000' },
} as const;

export type ColourName = keyof typeof PALETTE;

export const COLOUR_NAMES = Object.keys(PALETTE) as ColourName[];

const OTHER_NAMES: Partial<Record<ColourName, readonly string[]>> = {
  purple: ['violet'],
  turquoise: ['cyan'],
  grey: ['gray', 'silver'],
};

/** A colour, and the symbol that it stands for under some rules. */
export interface Peg {
  readonly symbol: string;
  readonly name: ColourName;
  readonly letter: string;
  readonly fill: string;
  readonly ink: string;
}

/** A peg for each symbol, in order. Wherever it is `undefined`, symbols stand as they are. */
export type Colours = readonly Peg[];

/** What a device has chosen for games of so many symbols. */
export interface ColourChoice {
  /** Left out, only `pegs` is in colour. */
  readonly on?: boolean | undefined;
  /** The box's own colours. The palette supplies any that are missing. */
  readonly box?: readonly ColourName[];
}

/** The draft that holds a device's choice. A box of six colours serves every game of six. */
export function colourDraft({ symbols }: Rules): string {
  return `colours/${symbols}`;
}

export function isColourChoice(stored: unknown): stored is ColourChoice {
  const { on = true, box = [] } = fieldsOf(stored);
  const isColour = (name: unknown): boolean => COLOUR_NAMES.some((known) => known === name);
  return !!stored && typeof on === 'boolean' && Array.isArray(box) && box.every(isColour);
}

/** A guess under `classic` may hold a 0, which no colour stands for. */
export function takesColours(rules: Rules): boolean {
  return !rules.words && ruleSetName(rules) !== 'classic';
}

/**
 * The rules to which the switch between digits and colours leads, if it leaves these. It joins
 * `classic` and `pegs`; any other game goes on, in the other pieces.
 */
export function rulesAcross(rules: Rules, inColours: boolean): RuleSetName | undefined {
  if (inColours) return takesColours(rules) ? undefined : 'pegs';
  return rules.words || ruleSetName(rules) === 'pegs' ? 'classic' : undefined;
}

/** Digits are chosen by leaving `on` out, so that a game of six digits leaves `pegs` in colour. */
export function choiceOf(inColours: boolean): ColourChoice {
  return { on: inColours || undefined };
}

export function coloursFor(rules: Rules, choice: ColourChoice = {}): Colours | undefined {
  const { on = ruleSetName(rules) === 'pegs', box = [] } = choice;
  if (!on || !takesColours(rules)) return undefined;
  const names = [...new Set([...box, ...COLOUR_NAMES])];
  return secretDigits(rules).map((symbol, index) => {
    const name = names[index]!;
    return { symbol, name, ...PALETTE[name] };
  });
}

export function pegOf(colours: Colours | undefined, symbol: string): Peg | undefined {
  return colours?.find((peg) => peg.symbol === symbol);
}

export function nameColour(colour: ColourName): Phrase {
  return phrase('screen.colours.name', { colour });
}

/** Text as names are compared: without capitals or accents. */
export function plain(text: string): string {
  return text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
}

/** What a colour may be called, in English or the reader's language. */
export function namesOf(colour: ColourName): string[] {
  return [colour, plain(say(nameColour(colour))), ...(OTHER_NAMES[colour] ?? [])];
}

export function colourCalled(word: string): ColourName | undefined {
  return COLOUR_NAMES.find((colour) => namesOf(colour).includes(plain(word)));
}

/** Reads a box's colours, one for each symbol: `red,green,blue,yellow,black,white` or `RGBYKW`. */
export function parseBox(rules: Rules, text: string): Result<ColourName[]> {
  if (rules.words) return fail('no-colours', phrase('screen.colours.not-words'));
  if (!takesColours(rules)) return fail('no-colours', phrase('screen.colours.not-classic'));
  const box = readBox(text);
  if (!box.ok || box.value.length === rules.symbols) return box;
  const counts = { wanted: rules.symbols, given: box.value.length };
  return fail('wrong-count', phrase('screen.colours.wrong-count', counts));
}

/** As `parseBox`, for a box of any size. */
export function readBox(text: string): Result<ColourName[]> {
  const box: ColourName[] = [];
  for (const word of text.match(/[^\s,;]+/g) ?? []) {
    const called = colourCalled(word);
    const found = called
      ? [called]
      : Array.from(word.toUpperCase(), (letter) =>
          COLOUR_NAMES.find((colour) => PALETTE[colour].letter === letter),
        );
    if (!found.every((colour) => colour !== undefined)) {
      const colours = list(COLOUR_NAMES.map(nameColour), 'or');
      return fail(
        'not-a-colour',
        phrase('screen.colours.unknown', { given: quoted(word), colours }),
      );
    }
    for (const colour of found) {
      if (box.includes(colour)) {
        return fail(
          'repeated-colour',
          phrase('screen.colours.twice', { colour: nameColour(colour) }),
        );
      }
      box.push(colour);
    }
  }
  return ok(box);
}
