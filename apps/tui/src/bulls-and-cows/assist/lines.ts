import {
  clearRows,
  describeBest,
  describeMends,
  describeRemaining,
  describeRulesIn,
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
  describeDiagnosis,
  describeReply,
  loadWordsFor,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import type { Situation } from '@parlour/engine/internal/solver';
import { list, phrase, say, t } from '@parlour/messages';
import { print } from '../../cli/output.ts';
import type { Prompter } from '../../cli/prompter.ts';
import { drafts } from '../../storage/drafts.ts';
import { coach } from '../coach/remote.ts';
import { openTalk, type Talk } from '../colours/talk.ts';
import { finishReply, REPLY_PROMPT, withPrompter } from '../lines/ask.ts';
import { commandOf, spellCommand } from '../lines/command-word.ts';
import { listSome } from './candidates.ts';

const MOST_READ_OUT = 10;

function describeCommands(rules: Rules, talk: Talk): string {
  const spell = (command: string): string => spellCommand(rules, command);
  const guess = rules.words ? 'RATES'.slice(0, rules.length) : talk.write('1234');
  return t('terminal.assist.lines.commands', {
    example: `${guess}=1/2`,
    edit: spell('edit'),
    remove: spell('remove'),
    others: ['undo', 'clear', 'list', 'quit'].map(spell).join(', '),
  });
}

/** The assistant as plain lines. A person at a terminal has their sheet; a script starts afresh. */
export async function assistLines(asked: Situation | undefined, begun?: Talk): Promise<void> {
  const kept = process.stdin.isTTY ? drafts : new Drafts();
  const stored = kept.get(SHEET);
  await loadWordsFor(stored);
  const opened = openSheet(
    isLike(NO_SHEET, stored) ? (stored as typeof NO_SHEET) : NO_SHEET,
    asked,
  );
  let sheet = readSheet(opened);
  const { id, rules, clues } = sheet;
  const talk = begun ?? (await openTalk(rules));
  kept.set(SHEET, opened);
  return withPrompter(async (prompter) => {
    print(t('terminal.assist.lines.opening', { rules: describeRulesIn(talk.colours, rules) }));
    print(describeCommands(rules, talk));
    if (clues.length > 0 && !asked?.clues.length) readOut(sheet, talk);
    await advise(sheet, talk);
    for (;;) {
      const typed = await prompter.ask(labelClue(sheet.clues.length + 1));
      const word = typed && commandOf(rules, typed);
      const changed =
        word !== undefined &&
        word !== 'quit' &&
        (await change(sheet.rules, sheet, word, prompter, talk));
      if (!changed) break;
      if (!changed.ok) prompter.refuse(say(changed.problem));
      else {
        sheet = { rules: sheet.rules, hard: sheet.hard, ...changed.value, id } as KeptSheet;
        kept.set(SHEET, storeSheet(sheet));
        await advise(sheet, talk);
      }
    }
    print(t('terminal.assist.lines.good-bye'));
  });
}

/** The sheet after the command that begins with `word`, or nothing if the input ends first. */
async function change(
  rules: Rules,
  sheet: Worksheet,
  word: string,
  prompter: Prompter,
  talk: Talk,
): Promise<Result<Worksheet> | undefined> {
  if (word === 'undo') return ok(undoChange(sheet));
  if (word === 'clear') return ok(clearRows(sheet));
  if (word === 'list') {
    readOut(sheet, talk);
    return ok(sheet);
  }
  if (word !== 'edit' && word !== 'remove') return write(rules, sheet, word, prompter, talk);
  const [number = ''] = prompter.more(1);
  if (sheet.clues.length === 0) {
    return fail('no-such-clue', phrase('terminal.assist.lines.no-clue', { verb: word }));
  }
  const subject = phrase('terminal.assist.lines.clue-subject', { verb: word });
  const row = parseWholeNumber(number, subject, 1, sheet.clues.length);
  if (!row.ok) return row;
  if (word === 'remove') return ok(removeRow(sheet, row.value - 1));
  const clue = prompter.more(1)[0] ?? (await prompter.ask(labelClue(row.value)));
  return clue === undefined ? undefined : write(rules, sheet, clue, prompter, talk, row.value - 1);
}

function labelClue(clue: number): string {
  return `${t('terminal.assist.lines.clue', { clue })} `;
}

function readOut({ clues }: Worksheet, talk: Talk): void {
  for (const [index, clue] of clues.entries()) {
    print(`${labelClue(index + 1)}${talk.write(clue.guess)}, ${say(describeReply(clue))}`);
  }
}

async function write(
  rules: Rules,
  sheet: Worksheet,
  word: string,
  prompter: Prompter,
  talk: Talk,
  index?: number,
): Promise<Result<Worksheet> | undefined> {
  const [code = '', ...rest] = talk.finishCode(word, prompter).split(/[=:]/);
  const guess = talk.parseCode(code);
  if (!guess.ok) return guess;
  const text =
    rest.join('=') || (prompter.more(1)[0] ?? (await prompter.ask(`${say(REPLY_PROMPT)} `)));
  if (text === undefined) return undefined;
  const reply = finishReply(rules, text, prompter);
  return reply.ok ? writeRow(sheet, { guess: guess.value, ...reply.value }, index) : reply;
}

async function advise({ rules, hard, clues }: Situation, talk: Talk): Promise<void> {
  const situation = { rules, hard, clues };
  const answer = unwrap(await coach().consult(situation));
  if (!answer.fits) {
    return print(
      [say(describeDiagnosis(answer)), ...describeMends(answer, clues, talk.colours)].join('\n'),
    );
  }
  const { hint, findings } = answer;
  if (hint.remaining > 1) {
    print(say(list([describeRemaining(hint), findings[0] && talk.say(findings[0])], ' ')));
    const codes = listSome(hint, MOST_READ_OUT, talk.colours);
    if (clues.length > 0) print(t('terminal.assist.lines.candidates', { codes }));
  }
  print(describeBest(hint, talk.colours));
}
