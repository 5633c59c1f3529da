import {
  accessSync,
  constants,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { ProblemError } from '@parlour/engine/result';
import { printable } from '@parlour/engine/words';
import { causeOf } from './system-error.ts';

type Save = (content: string | Uint8Array) => void;

/**
 * Checks that the file named by `flag` can be written, so that no work is wasted, and gives the
 * function that saves text or bytes there. The file changes all at once or not at all.
 */
export function prepareFile(flag: string, file: string): Save {
  if (file === '') throw new ProblemError({ code: 'unwritable', message: `${flag} needs a name.` });
  const write = explaining(file, () => writerOf(file));
  return (content) => explaining(file, () => write(content));
}

function writerOf(file: string): Save {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new Error('it is a folder');
  if (existing) accessSync(file, constants.W_OK);
  // A pipe or a device must not be replaced, and neither must a link.
  if (existing && !existing.isFile()) return (content) => writeFileSync(file, content);
  const target = existing ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  writeFileSync(draft, '');
  rmSync(draft);
  return (content) => {
    try {
      writeFileSync(draft, content, { mode: existing?.mode });
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
    }
  };
}

function explaining<Value>(file: string, action: () => Value): Value {
  try {
    return action();
  } catch (error) {
    const message = `"${printable(file)}" cannot be written: ${causeOf(error)}.`;
    throw new ProblemError({ code: 'unwritable', message });
  }
}
