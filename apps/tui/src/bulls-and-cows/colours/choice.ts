// What `--colours` asks for. Full screens keep it for next time; commands and lines only follow it.
import { parseBox, takesColours, type ColourChoice } from '@parlour/client/internal/bulls-and-cows';
import { ok, type Result } from '@parlour/engine';
import type { Rules } from '@parlour/engine/internal/bulls-and-cows';

let asked: { readonly rules: Rules; readonly choice: ColourChoice } | undefined;

/** Reads `on`, `off`, or a box's colours. */
export function parseChoice(rules: Rules, text: string): Result<ColourChoice> {
  const word = text.trim().toLowerCase();
  if (word === 'off' || (word === 'on' && takesColours(rules))) return ok({ on: word === 'on' });
  const box = parseBox(rules, text);
  return box.ok ? ok({ on: true, box: box.value }) : box;
}

export function askFor(rules: Rules, choice: ColourChoice): void {
  asked = { rules, choice };
}

export function askedFor(): typeof asked {
  return asked;
}
