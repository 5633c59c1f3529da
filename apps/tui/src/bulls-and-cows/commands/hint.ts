import { unwrap } from '@parlour/engine';
import {
  findSuspects,
  formatClue,
  parseClueLine,
  parseRules,
} from '@parlour/engine/internal/bulls-and-cows';
import { counted } from '@parlour/engine/internal/shared';
import { Advisor, type Hint } from '@parlour/engine/internal/solver';
import { JSON_OUTPUT, type CommonFlags } from '../../cli/flags.ts';
import { print, printJson } from '../../cli/output.ts';
import { painterFor } from '../../cli/paint.ts';
import { listSome } from '../assist/candidates.ts';
import { CLUES, commandWithRules, HARD } from '../flags.ts';

const LIST_WIDTH = 60;

export const examples = {
  'bulls hint': 'The best first guess',
  'bulls hint 1234=0/3 5678=0/1': 'The best guess after two clues',
  'bulls hint 1122=1/0 --rules pegs --hard': 'The best guess that could win',
};

export const command = commandWithRules()
  .argument(...CLUES)
  .option(...HARD)
  .option(...JSON_OUTPUT)
  .action((texts: string[], flags: CommonFlags & { hard?: boolean }) => {
    const rules = unwrap(parseRules(flags));
    const clues = unwrap(parseClueLine(rules, texts.join(' ')));
    const result = new Advisor(rules, flags.hard).hint(clues);
    if (result.ok || result.problem.code !== 'contradiction') {
      const hint = unwrap(result);
      return flags.json ? printJson(hint) : print(formatHint(hint));
    }
    process.exitCode = 1;
    const suspects = findSuspects(rules, clues);
    if (flags.json) return printJson({ remaining: 0, suspects });
    print(result.problem.message);
    for (const clue of suspects) print(`  Clue ${clue}: ${formatClue(clues[clue - 1]!)}`);
  });

function formatHint(hint: Hint): string {
  const { remaining, best, expectedGuesses, exact } = hint;
  const code = painterFor(process.stdout)('bold', best);
  if (expectedGuesses === 0) return `Solved: the secret is ${code}.`;
  if (remaining === 1) return `The secret is ${code}.`;
  const outlook = exact
    ? `Perfect play takes ${expectedGuesses.toFixed(3)} more guesses on average`
    : `An estimate: about ${expectedGuesses.toFixed(1)} more guesses`;
  return [
    `${counted(remaining, 'secret')} fit:`,
    `  ${listSome(hint, Math.floor(LIST_WIDTH / (best.length + 1)))}`,
    `${exact ? 'Best' : 'Suggested'} guess: ${code}`,
    `${outlook}, counting this one.`,
  ].join('\n');
}
