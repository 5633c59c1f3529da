import {
  accessSync,
  constants,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import type { StrategyTree } from '@parlour/engine/bulls-and-cows/solver/plan';
import { ProblemError } from '@parlour/engine/result';
import { printable } from '@parlour/engine/words';
import { causeOf } from '../../cli/system-error.ts';

/**
 * Checks that `file` can be written, so that no search is wasted, and gives the function that
 * saves a tree there. The file changes all at once or not at all.
 */
export function prepareTreeFile(file: string): (tree: StrategyTree) => void {
  if (file === '') throw new ProblemError({ code: 'unwritable', message: '--tree needs a name.' });
  const write = explaining(file, () => writerOf(file));
  return (tree) => explaining(file, () => write(`${JSON.stringify(tree)}\n`));
}

function writerOf(file: string): (text: string) => void {
  const existing = statSync(file, { throwIfNoEntry: false });
  if (existing?.isDirectory()) throw new Error('it is a folder');
  if (existing) accessSync(file, constants.W_OK);
  // A pipe or a device must not be replaced, and neither must a link.
  if (existing && !existing.isFile()) return (text) => writeFileSync(file, text);
  const target = existing ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  writeFileSync(draft, '');
  rmSync(draft);
  return (text) => {
    try {
      writeFileSync(draft, text, { mode: existing?.mode });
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
