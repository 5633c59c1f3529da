import { spawn, type ChildProcess } from 'node:child_process';
import type { Utterance } from '@parlour/client/internal/voice';
import { programsFor, type Program } from './programs.ts';

type Report = (isHeard: boolean) => void;

/** `say` obeys `[[…]]`, and `spd-say` a line that opens with `!-!`. A nickname must stay text. */
const COMMAND_SIGNS = /\[|!-/g;

let speaking: ChildProcess | undefined;

/** Says each in turn, cutting the last call short. `report` hears whether any program could speak. */
export function speak([utterance, ...later]: readonly Utterance[], report: Report): void {
  if (!utterance) return;
  hush();
  speakWith(programsFor(utterance), utterance.text.replace(COMMAND_SIGNS, ' '), (isHeard) => {
    report(isHeard);
    speak(later, report);
  });
}

export function hush(): void {
  speaking?.kill();
  speaking = undefined;
}

function speakWith([program, ...others]: readonly Program[], text: string, done: Report): void {
  if (!program) return done(false);
  const [name, ...args] = program.command;
  const env = { ...process.env, ...program.env };
  const child = spawn(name, args, { env, stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true });
  speaking = child;
  // A missing program and a failing one both end in `close`, with a code.
  child.on('error', () => {}).unref();
  child.on('close', (code) => {
    if (child !== speaking) return;
    if (code === 0) done(true);
    else speakWith(others, text, done);
  });
  child.stdin?.on('error', () => {}).end(`${text}\n`);
}
