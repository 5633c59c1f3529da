import { fieldsOf } from '@parlour/engine';
import type { Rules } from '@parlour/engine/internal/bulls-and-cows';
import { useDraft } from '../screens/use-draft.ts';
import { COLOUR_NAMES, coloursFor, type ColourChoice, type Colours } from './colours.ts';

/** The draft that holds a device's choice. A box of six colours serves every game of six. */
export function colourDraft({ symbols }: Rules): string {
  return `colours/${symbols}`;
}

export function isColourChoice(stored: unknown): stored is ColourChoice {
  const { on = true, box = [] } = fieldsOf(stored);
  const isColour = (name: unknown): boolean => COLOUR_NAMES.some((known) => known === name);
  return !!stored && typeof on === 'boolean' && Array.isArray(box) && box.every(isColour);
}

const NO_CHOICE: ColourChoice = {};

/** The colours in which this device shows these rules, if any. A change keeps what it leaves out. */
export function useColours(
  rules: Rules,
): [colours: Colours | undefined, choose: (change: ColourChoice) => void] {
  const [choice, keep] = useDraft(colourDraft(rules), NO_CHOICE, isColourChoice);
  return [coloursFor(rules, choice), (change) => keep((kept) => ({ ...kept, ...change }))];
}
