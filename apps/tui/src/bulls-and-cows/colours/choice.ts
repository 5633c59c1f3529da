// What `--colours` asks for. Full screens keep it for next time; commands and lines only follow it.
import {
  colourDraft,
  coloursFor,
  isColourChoice,
  parseBox,
  type ColourChoice,
  type Colours,
} from '@parlour/client/internal/bulls-and-cows';
import { ok, type Result } from '@parlour/engine';
import type { Rules } from '@parlour/engine/internal/bulls-and-cows';
import { drafts } from '../../storage/drafts.ts';

let asked: { readonly rules: Rules; readonly choice: ColourChoice } | undefined;

/** Reads `on`, `off`, or a box's colours. */
export function parseChoice(rules: Rules, text: string): Result<ColourChoice> {
  const word = text.trim().toLowerCase();
  if (word === 'off' || (word === 'on' && !rules.words)) return ok({ on: word === 'on' });
  const box = parseBox(rules, text);
  return box.ok ? ok({ on: true, box: box.value }) : box;
}

export function askFor(rules: Rules, choice: ColourChoice): void {
  asked = { rules, choice };
}

export function keepChoice(rules: Rules, choice: ColourChoice): void {
  drafts.set(colourDraft(rules), { ...keptChoice(rules), ...choice });
}

export function keepAsked(): void {
  if (asked) keepChoice(asked.rules, asked.choice);
}

export function hasAsked(): boolean {
  return asked?.choice.on === true;
}

/** The colours that lines may be typed in. A person has their kept box; a script runs alike each time. */
export function lineColours(rules: Rules): Colours | undefined {
  const box = (process.stdin.isTTY && keptChoice(rules).box) || [];
  return coloursFor(rules, { box, ...asked?.choice });
}

function keptChoice(rules: Rules): ColourChoice {
  const kept = drafts.get(colourDraft(rules));
  return isColourChoice(kept) ? kept : {};
}
