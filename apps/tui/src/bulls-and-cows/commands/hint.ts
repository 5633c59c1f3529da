import { unwrap } from '@parlour/engine';
import { findSuspects, formatClue, parseRules } from '@parlour/engine/internal/bulls-and-cows';
import { Advisor, type Hint } from '@parlour/engine/internal/solver';
import { decimal, say, t } from '@parlour/messages';
import { JSON_OUTPUT, type CommonFlags } from '../../cli/flags.ts';
import { print, printJson } from '../../cli/output.ts';
import { painterFor } from '../../cli/paint.ts';
import { listSome } from '../assist/candidates.ts';
import { openTalk, type Talk } from '../colours/talk.ts';
import { CLUES, commandWithCodes, HARD } from '../flags.ts';

const LIST_WIDTH = 60;

export const examples = {
  'bulls hint': t('terminal.coach.example.first'),
  'bulls hint 1234=0/3 5678=0/1': t('terminal.coach.example.later'),
  'bulls hint 1122=1/0 --rules pegs --hard': t('terminal.coach.example.hard'),
  'bulls hint RRGG=1/0': t('terminal.colours.example.hint'),
};

export const command = commandWithCodes()
  .argument(...CLUES)
  .option(...HARD)
  .option(...JSON_OUTPUT)
  .action(async (texts: string[], flags: CommonFlags & { hard?: boolean }) => {
    const rules = unwrap(parseRules(flags));
    const talk = await openTalk(rules);
    const clues = unwrap(talk.parseClues(texts.join(' ')));
    const result = new Advisor(rules, flags.hard).hint(clues);
    if (result.ok || result.problem.code !== 'contradiction') {
      const hint = unwrap(result);
      return flags.json ? printJson(hint) : print(formatHint(hint, talk));
    }
    process.exitCode = 1;
    const suspects = findSuspects(rules, clues);
    if (flags.json) return printJson({ remaining: 0, suspects });
    print(say(result.problem));
    for (const clue of suspects) {
      const { guess, ...reply } = clues[clue - 1]!;
      const written = formatClue({ guess: talk.write(guess), ...reply });
      print(`  ${t('terminal.assist.lines.clue', { clue })} ${written}`);
    }
  });

function formatHint(hint: Hint, talk: Talk): string {
  const { remaining, best, expectedGuesses, exact } = hint;
  const code = painterFor(process.stdout)('bold', talk.write(best));
  if (expectedGuesses === 0) return t('terminal.coach.solved', { secret: code });
  if (remaining === 1 && hint.rarer) return t('screen.coach.likely-word', { best: code });
  if (remaining === 1) return t('screen.coach.secret', { secret: code });
  return [
    hint.rarer
      ? t('screen.coach.remaining-words', { remaining, rarer: hint.rarer })
      : t('terminal.coach.fitting', { remaining }),
    `  ${listSome(hint, Math.floor(LIST_WIDTH / (best.length + 1)), talk.colours)}`,
    exact
      ? t('terminal.coach.best', { best: code, guesses: decimal(expectedGuesses, 3) })
      : t('terminal.coach.suggested', { best: code, guesses: decimal(expectedGuesses, 1) }),
  ].join('\n');
}
