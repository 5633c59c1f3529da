// The device's choice of colours, outside a screen's hooks.
import {
  colourDraft,
  isColourChoice,
  type ColourChoice,
} from '@parlour/client/internal/bulls-and-cows';
import type { Rules } from '@parlour/engine/internal/bulls-and-cows';
import { drafts } from '../../storage/drafts.ts';
import { askedFor } from './choice.ts';

export function keepChoice(rules: Rules, choice: ColourChoice): void {
  drafts.set(colourDraft(rules), { ...keptChoice(rules), ...choice });
}

export function keepAsked(): void {
  const asked = askedFor();
  if (asked) keepChoice(asked.rules, asked.choice);
}

/** A person has their kept box in lines too; a script runs alike each time. */
export function keptBox(rules: Rules): ColourChoice['box'] {
  return process.stdin.isTTY ? keptChoice(rules).box : undefined;
}

function keptChoice(rules: Rules): ColourChoice {
  const kept = drafts.get(colourDraft(rules));
  return isColourChoice(kept) ? kept : {};
}
