// What line mode's words are made of.
import { drawQuestion, type Desk } from '@parlour/client/internal/night';
import { unwrap } from '@parlour/engine';
import type { NightView, Role } from '@parlour/engine/internal/night';
import { lower, phrase, t, type Phrase, type Words } from '@parlour/messages';
import { prepareFile, type Consent } from '../../cli/output-file.ts';
import type { NightOutput } from './files.ts';

export type Lines = readonly Words[];

/** A word of line mode. One without `run` is a move of the engine's, as it is typed. */
export interface Word {
  readonly takes?: Words;
  readonly does: Phrase;
  /** Whether it judges or reports the night, and so must first load what another window has saved. */
  readonly reads?: boolean;
  readonly inRoom?: boolean;
  /** The helpers who may use it, if it is no move. The engine says who may make a move. */
  readonly roles?: readonly Role[];
  readonly run?: (
    desk: Desk,
    rest: string,
    view: NightView,
    consent: Consent,
  ) => Lines | Promise<Lines>;
}

export type Vocabulary = Readonly<Record<string, Word>>;

export const FILE = phrase('terminal.desk.operand.file');
export const NAME = phrase('terminal.desk.operand.name');
export const NUMBER = phrase('terminal.desk.operand.number');
export const SERIAL = phrase('terminal.desk.operand.serial');
export const TEXT = phrase('terminal.desk.operand.text');

export function optional(operand: Words): Words {
  return phrase('terminal.desk.operand.optional', { operand });
}

export function orAll(operand: Words): Words {
  return phrase('terminal.desk.operand.either', { operand, word: 'all' });
}

export function orElse(lines: Lines, none: string): Lines {
  return lines.length > 0 ? lines : [none];
}

/** A person may have left the drum's ball out. A script means what it says. */
export async function callBall(desk: Desk, ball: string, view: NightView): Promise<Lines> {
  if (ball === '' && process.stdin.isTTY && !desk.snapshot().isAskingToDraw && !desk.mayDraw())
    return [t('terminal.desk.line.confirm-draw', { question: drawQuestion(view), call: 'call' })];
  unwrap(await (ball === '' ? desk.play('call') : desk.enter(ball)));
  return [];
}

export async function save(
  desk: Desk,
  output: NightOutput,
  name: string,
  consent: Consent,
): Promise<Lines> {
  try {
    const file = await prepareFile(lower(output.title), name, consent);
    return [await output.write(desk.night, file)];
  } catch (error) {
    // A script reads no refusal, and must not take the file for written.
    if (!process.stdin.isTTY) process.exitCode = 2;
    throw error;
  }
}
