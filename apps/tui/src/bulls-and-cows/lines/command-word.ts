import { parseGuess, type Rules } from '@parlour/engine/internal/bulls-and-cows';

/**
 * A typed word as line mode's commands are spelt. One that is a guess in this game, as `hint` may
 * be, is no command unless it follows a `!`.
 */
export function commandOf(rules: Rules, word: string): string {
  if (word.startsWith('!')) return word.slice(1).toLowerCase();
  return rules.words && parseGuess(rules, word).ok ? word.toUpperCase() : word.toLowerCase();
}

/** A command as it must be typed under these rules. */
export function spellCommand(rules: Rules, command: string): string {
  return rules.words ? `!${command}` : command;
}
