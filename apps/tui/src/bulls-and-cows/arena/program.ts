import { fail, ok, type Result } from '@parlour/engine';
import { within, type BotQuestion, type Entrant } from '@parlour/engine/internal/arena';
import {
  fieldsOf,
  printable,
  quoted,
  readJson,
  type Failure,
} from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { causeOf } from '../../cli/system-error.ts';
import { startFamily, type Family } from './family.ts';

/** The most characters that a program may write for one answer. */
const LONGEST_ANSWER = 65_536;
/** How much of the end of stderr is kept, and how much of its telling line is shown. */
const STDERR_KEPT = 4096;
const STDERR_SHOWN = 200;
/** The time that a program has to finish once its input ends. */
const GRACE_SECONDS = 1;
/** A shell's exit codes for a command that cannot be run, or found. */
const NOT_STARTED = [126, 127];

/** A command that speaks JSON lines. It is started when it is first asked, and again after a fault. */
export function enterProgram(command: string): Entrant {
  let program: Program | undefined;
  return {
    name: command,
    ask: (question) => (program ??= new Program(command)).ask(question),
    async stop() {
      await program?.stop();
      program = undefined;
    },
  };
}

class Program {
  readonly #family: Family;
  readonly #ended: Promise<unknown>;
  #answer: ((answer: Result<unknown>) => void) | undefined;
  #failure: Failure | undefined;
  #unread = '';
  #stderr = '';

  constructor(command: string) {
    this.#family = startFamily(command);
    const { child } = this.#family;
    this.#ended = new Promise((resolve) => child.on('exit', resolve).on('error', resolve));
    child.on('error', (error) => {
      this.#fail(
        fail('not-started', phrase('terminal.arena.not-started', { cause: causeOf(error) })),
      );
    });
    child.on('close', (code, signal) => this.#fail(describeEnd(code, signal, this.#stderr)));
    // A program that has closed its input is judged by what it does next.
    child.stdin.on('error', () => {});
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#read(text));
    child.stderr.setEncoding('utf8').on('data', (text: string) => {
      this.#stderr = (this.#stderr + text).slice(-STDERR_KEPT);
    });
  }

  ask(question: BotQuestion): Promise<Result<unknown>> {
    if (this.#failure) return Promise.resolve(this.#failure);
    this.#family.child.stdin.write(`${JSON.stringify(question)}\n`);
    return new Promise((resolve) => (this.#answer = resolve));
  }

  async stop(): Promise<void> {
    const { stdin, stdout, stderr } = this.#family.child;
    if (!this.#failure && !this.#answer) {
      stdin.end();
      await within(GRACE_SECONDS, this.#ended);
    }
    this.#family.kill();
    // A process that has left the group may still hold the pipes.
    for (const pipe of [stdin, stdout, stderr]) pipe.destroy();
    await within(GRACE_SECONDS, this.#ended);
  }

  #read(text: string): void {
    if (this.#failure) return;
    this.#unread += text;
    if (this.#unread.length > LONGEST_ANSWER) {
      return this.#fail(
        fail('flooded', phrase('terminal.arena.too-long', { most: LONGEST_ANSWER })),
      );
    }
    // Trimming skips blank lines and a byte-order mark.
    const [line = '', ...rest] = this.#unread.trimStart().split('\n');
    if (rest.length === 0) return;
    this.#unread = '';
    const { guess } = fieldsOf(readJson(line));
    if (guess === undefined) {
      const values = { given: quoted(line.trim()), example: '{"guess": "1234"}' };
      return this.#fail(fail('unreadable', phrase('terminal.arena.unreadable', values)));
    }
    if (!this.#answer || rest.join('').trim() !== '') {
      return this.#fail(fail('flooded', phrase('terminal.arena.unasked')));
    }
    this.#settle(ok(guess));
  }

  #fail(failure: Failure): void {
    this.#settle((this.#failure ??= failure));
  }

  #settle(answer: Result<unknown>): void {
    this.#answer?.(answer);
    this.#answer = undefined;
  }
}

function describeEnd(code: number | null, signal: string | null, stderr: string): Failure {
  const lines = stderr.trim().split(/\s*\n\s*/);
  // A stack trace may come before or after the line that names the error.
  const telling =
    lines.findLast((line) => /^\S*(error|exception)\b.*:/i.test(line)) ?? lines.at(-1)!;
  const said = printable(telling.slice(0, STDERR_SHOWN));
  if (said && NOT_STARTED.includes(code!)) {
    return fail('not-started', phrase('terminal.arena.not-started', { cause: said }));
  }
  const end = signal
    ? phrase('terminal.arena.killed', { signal })
    : phrase('terminal.arena.exited', { code: String(code) });
  return fail('crashed', said ? phrase('terminal.arena.last-words', { end, said }) : end);
}
