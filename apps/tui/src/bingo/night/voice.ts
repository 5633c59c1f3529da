import { spawn, type ChildProcess } from 'node:child_process';

export type Voice = 'off' | 'numbers' | 'nicknames';

type Program = readonly [name: string, ...args: string[]];

const WINDOWS_SPEECH =
  'Add-Type -AssemblyName System.Speech; (New-Object System.Speech.Synthesis.SpeechSynthesizer).Speak([Console]::In.ReadToEnd())';

/** The speech programs to try, in order. Each reads stdin, and nothing waits for it. */
const PROGRAMS: Partial<Record<NodeJS.Platform, readonly Program[]>> = {
  darwin: [['say']],
  win32: [['powershell', '-NoProfile', '-Command', WINDOWS_SPEECH]],
};
const ELSEWHERE: readonly Program[] = [['espeak-ng'], ['espeak'], ['spd-say', '--pipe-mode']];

type Report = (isHeard: boolean) => void;

let speaking: ChildProcess | undefined;

/** Says a text, cutting the last one short. `report` hears whether any program could speak. */
export function say(text: string, report: Report): void {
  hush();
  sayWith(PROGRAMS[process.platform] ?? ELSEWHERE, text, report);
}

export function hush(): void {
  speaking?.kill();
  speaking = undefined;
}

function sayWith([program, ...others]: readonly Program[], text: string, report: Report): void {
  if (!program) return report(false);
  const [name, ...args] = program;
  const child = spawn(name, args, { stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true });
  speaking = child;
  // A missing program and a failing one both end in `close`, with a code.
  child.on('error', () => {}).unref();
  child.on('close', (code) => {
    if (code === 0) report(true);
    else if (child === speaking) sayWith(others, text, report);
  });
  child.stdin?.on('error', () => {}).end(`${text}\n`);
}
