import {
  clearRows,
  describeBest,
  describeMends,
  describeRemaining,
  NO_SHEET,
  openSheet,
  readSheet,
  removeRow,
  SHEET,
  storeSheet,
  undoChange,
  writeRow,
  type KeptSheet,
  type Worksheet,
} from '@parlour/client/internal/bulls-and-cows';
import { Drafts, isLike } from '@parlour/client/internal/screens';
import { fail, ok, parseWholeNumber, unwrap, type Result } from '@parlour/engine';
import {
  describeReply,
  describeRules,
  parseGuess,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import type { Situation } from '@parlour/engine/internal/solver';
import { print } from '../../cli/output.ts';
import type { Prompter } from '../../cli/prompter.ts';
import { drafts } from '../../storage/drafts.ts';
import { coach } from '../coach/remote.ts';
import { finishReply, REPLY_PROMPT, withPrompter } from '../lines/ask.ts';
import { listSome } from './candidates.ts';

const MOST_READ_OUT = 10;

/** The assistant as plain lines. A person at a terminal has their sheet; a script starts afresh. */
export function assistLines(asked: Situation | undefined): Promise<void> {
  const kept = process.stdin.isTTY ? drafts : new Drafts();
  const stored = kept.get(SHEET);
  const opened = openSheet(
    isLike(NO_SHEET, stored) ? (stored as typeof NO_SHEET) : NO_SHEET,
    asked,
  );
  let sheet = readSheet(opened);
  const { id, rules, clues } = sheet;
  kept.set(SHEET, opened);
  return withPrompter(async (prompter) => {
    print(`The assistant, for ${describeRules(rules)}.`);
    print('Type a clue such as 1234=1/2, or: edit N CLUE, remove N, undo, clear, list, quit.');
    if (clues.length > 0 && !asked?.clues.length) list(sheet);
    await advise(sheet);
    for (;;) {
      const word = (await prompter.ask(`Clue ${sheet.clues.length + 1}: `))?.toLowerCase();
      const changed =
        word !== undefined && word !== 'quit' && (await change(sheet.rules, sheet, word, prompter));
      if (!changed) break;
      if (!changed.ok) prompter.refuse(changed.problem.message);
      else {
        sheet = { rules: sheet.rules, hard: sheet.hard, ...changed.value, id } as KeptSheet;
        kept.set(SHEET, storeSheet(sheet));
        await advise(sheet);
      }
    }
    print('Good bye.');
  });
}

/** The sheet after the command that begins with `word`, or nothing if the input ends first. */
async function change(
  rules: Rules,
  sheet: Worksheet,
  word: string,
  prompter: Prompter,
): Promise<Result<Worksheet> | undefined> {
  if (word === 'undo') return ok(undoChange(sheet));
  if (word === 'clear') return ok(clearRows(sheet));
  if (word === 'list') {
    list(sheet);
    return ok(sheet);
  }
  if (word !== 'edit' && word !== 'remove') return write(rules, sheet, word, prompter);
  const [number = ''] = prompter.more(1);
  if (sheet.clues.length === 0) return fail('no-such-clue', `There is no clue to ${word} yet.`);
  const row = parseWholeNumber(number, `The clue to ${word}`, 1, sheet.clues.length);
  if (!row.ok) return row;
  if (word === 'remove') return ok(removeRow(sheet, row.value - 1));
  const clue = prompter.more(1)[0] ?? (await prompter.ask(`Clue ${row.value}: `));
  return clue === undefined ? undefined : write(rules, sheet, clue, prompter, row.value - 1);
}

function list({ clues }: Worksheet): void {
  for (const [index, clue] of clues.entries()) {
    print(`Clue ${index + 1}: ${clue.guess}, ${describeReply(clue)}`);
  }
}

async function write(
  rules: Rules,
  sheet: Worksheet,
  word: string,
  prompter: Prompter,
  index?: number,
): Promise<Result<Worksheet> | undefined> {
  const [code = '', ...rest] = word.split(/[=:]/);
  const guess = parseGuess(rules, code);
  if (!guess.ok) return guess;
  const text = rest.join('=') || (prompter.more(1)[0] ?? (await prompter.ask(REPLY_PROMPT)));
  if (text === undefined) return undefined;
  const reply = finishReply(rules, text, prompter);
  return reply.ok ? writeRow(sheet, { guess: guess.value, ...reply.value }, index) : reply;
}

async function advise({ rules, hard, clues }: Situation): Promise<void> {
  const situation = { rules, hard, clues };
  const answer = unwrap(await coach().consult(situation));
  if (!answer.fits)
    return print([answer.message, ...describeMends(answer, situation.clues)].join('\n'));
  const { hint, deductions } = answer;
  if (hint.remaining > 1) {
    print([describeRemaining(hint.remaining), ...deductions.slice(0, 1)].join(' '));
    if (situation.clues.length > 0) print(`They are ${listSome(hint, MOST_READ_OUT)}.`);
  }
  print(describeBest(hint));
}
