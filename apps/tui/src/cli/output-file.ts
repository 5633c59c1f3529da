import {
  accessSync,
  constants,
  existsSync,
  fstatSync,
  lstatSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { ProblemError } from '@parlour/engine';
import { errorOf, fault, printable } from '@parlour/engine/internal/shared';
import { phrase, t, type Phrase, type Words } from '@parlour/messages';
import { dataFolder } from '../storage/data-folder.ts';
import { renamePatiently } from '../storage/rename.ts';
import { isYes } from './answers.ts';
import { causeOf } from './system-error.ts';

export interface OutputFile {
  /** As a message names it. */
  readonly name: string;
  /** Whether saving replaces a file. */
  readonly replaces: boolean;
  /** Changes the file all at once or not at all. Only its owner can read a private one. */
  readonly save: (content: string | Uint8Array, options?: { isPrivate: boolean }) => void;
}

/** Returns if the named file may be replaced, and throws a `ProblemError` if not. */
export type Consent = (name: string) => void | Promise<void>;

const STDOUT = '-';
const OWNER_ONLY = 0o600;
const SAVES = /^(bingo(-\w+)?|bulls(-\w+)+|rooms|server)[/\\]/;

const inputs: string[] = [];
/** What each file of this run holds, by its real path. */
const outputs = new Map<string, Words>();

/** Keeps every output of this run off a file that it reads. */
export function protectInput(file: string): void {
  if (file !== '-') inputs.push(file);
}

/** The consent of `--force`, or else of a person at the terminal, whose answer `readLine` gives. */
export function consentOf(
  force: boolean | undefined,
  readLine = async (): Promise<string | undefined> =>
    (await import('./input.ts')).readTyped(() => {}, false),
): Consent {
  return async (name) => {
    if (force) return;
    if (!process.stdin.isTTY || !process.stderr.isTTY) {
      refuse('exists', phrase('terminal.cli.file.exists', { name, flag: '--force' }));
    }
    process.stderr.write(`${t('terminal.cli.file.replace', { name })} `);
    if (!isYes(await readLine())) {
      refuse('exists', phrase('terminal.cli.file.left', { name }));
    }
  };
}

/** {@link checkFile}, and then asks before a file is replaced. Call it before any long work. */
export async function prepareFile(
  holds: Words,
  file: string,
  consent: Consent,
): Promise<OutputFile> {
  const output = checkFile(holds, file);
  if (output.replaces) await consent(output.name);
  return output;
}

/**
 * Refuses a file that cannot be written, is an input or a save, or is taken by another output.
 * `holds` is what goes in it, such as "the cards". The file `-` is stdout.
 */
export function checkFile(holds: Words, file: string): OutputFile {
  if (file === '') refuse('unwritable', phrase('terminal.cli.file.no-name', { holds }));
  const { replaces, save } = explaining(file, () => writerOf(holds, file));
  return {
    name: file === STDOUT ? t('terminal.cli.file.to-stdout') : printable(file),
    replaces,
    save: (content, options) => explaining(file, () => save(content, options)),
  };
}

function writerOf(holds: Words, file: string): Omit<OutputFile, 'name'> {
  if (file === STDOUT) {
    reserve(STDOUT, holds, phrase('terminal.cli.file.stdout'));
    return { replaces: false, save: (content) => void process.stdout.write(content) };
  }
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw fault(phrase('terminal.cli.system.is-folder'));
  if (existing) accessSync(file, constants.W_OK);
  // A pipe or a device must not be replaced, and neither must a link.
  if (existing && !existing.isFile()) {
    return { replaces: false, save: (content) => writeFileSync(file, content) };
  }
  const target = realPathOf(file);
  if (isSave(target)) throw fault(phrase('terminal.cli.file.is-save'));
  if (existing) refuseIfInUse(target);
  reserve(target, holds, `"${printable(file)}"`);
  const draft = `${target}.${process.pid}.tmp`;
  writeFileSync(draft, '', { flag: 'wx' });
  rmSync(draft);
  return {
    replaces: existing !== undefined,
    save(content, options) {
      const mode = options?.isPrivate ? OWNER_ONLY : existing?.mode;
      try {
        writeFileSync(draft, content, { flag: 'wx', mode, flush: true });
        if (!existing && existsSync(target)) throw fault(phrase('terminal.cli.file.just-made'));
        renamePatiently(draft, target);
      } finally {
        rmSync(draft, { force: true });
      }
    },
  };
}

/** Follows links, even to a file that is not there yet. */
function realPathOf(file: string): string {
  const path = join(realpathSync.native(dirname(file)), basename(file));
  if (existsSync(path)) return realpathSync.native(path);
  const isLink = lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  return isLink ? realPathOf(resolve(dirname(path), readlinkSync(path))) : path;
}

function isSave(target: string): boolean {
  const folder = dataFolder();
  return existsSync(folder) && SAVES.test(relative(realpathSync.native(folder), target));
}

/** A hard link or a shell's redirection gives one file a second name, so this compares the files. */
function refuseIfInUse(target: string): void {
  const exact = { bigint: true, throwIfNoEntry: false } as const;
  const { dev, ino } = statSync(target, { bigint: true });
  const isTarget = (other?: { dev: bigint; ino: bigint }): boolean =>
    other?.dev === dev && other.ino === ino;
  if ([fstatSync(0, exact), ...inputs.map((input) => statSync(input, exact))].some(isTarget)) {
    throw fault(phrase('terminal.cli.file.is-input'));
  }
  if ([fstatSync(1, exact), fstatSync(2, exact)].some(isTarget)) {
    throw fault(phrase('terminal.cli.file.is-output'));
  }
}

function reserve(target: string, holds: Words, name: Words): void {
  const other = outputs.get(target) ?? holds;
  if (!isDeepStrictEqual(other, holds)) {
    refuse('unwritable', phrase('terminal.cli.file.taken', { name, other, holds }));
  }
  outputs.set(target, holds);
}

function explaining<Value>(file: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    if (error instanceof ProblemError) throw error;
    return refuse(
      'unwritable',
      phrase('terminal.cli.file.unwritable', { name: printable(file), cause: causeOf(error) }),
    );
  }
}

function refuse(code: string, why: Phrase): never {
  throw errorOf(code, why);
}
