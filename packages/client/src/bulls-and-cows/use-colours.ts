import type { Rules } from '@parlour/engine/internal/bulls-and-cows';
import { useDraft } from '../screens/use-draft.ts';
import {
  colourDraft,
  coloursFor,
  isColourChoice,
  type ColourChoice,
  type Colours,
} from './colours.ts';

const NO_CHOICE: ColourChoice = {};

/** The colours in which this device shows these rules, if any. A change keeps what it leaves out. */
export function useColours(
  rules: Rules,
): [colours: Colours | undefined, choose: (change: ColourChoice) => void] {
  const [choice, keep] = useDraft(colourDraft(rules), NO_CHOICE, isColourChoice);
  return [coloursFor(rules, choice), (change) => keep((kept) => ({ ...kept, ...change }))];
}
