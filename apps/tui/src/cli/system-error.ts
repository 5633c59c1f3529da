import { getSystemErrorMap } from 'node:util';
import { reasonOf } from '@parlour/engine/internal/shared';
import { phrase, type Phrase, type Words } from '@parlour/messages';

/** The errors that a person can do something about. Rarer ones keep the system's own words. */
const CAUSES: Readonly<Record<string, Phrase>> = {
  EACCES: phrase('terminal.cli.system.no-access'),
  EADDRNOTAVAIL: phrase('terminal.cli.system.no-address'),
  EBUSY: phrase('terminal.cli.system.busy'),
  EEXIST: phrase('terminal.cli.system.exists'),
  EFBIG: phrase('terminal.cli.system.too-large'),
  EIO: phrase('terminal.cli.system.device'),
  EISDIR: phrase('terminal.cli.system.is-folder'),
  ELOOP: phrase('terminal.cli.system.link-loop'),
  EMFILE: phrase('terminal.cli.system.too-many-files'),
  ENAMETOOLONG: phrase('terminal.cli.system.long-name'),
  ENOENT: phrase('terminal.cli.system.missing'),
  ENOSPC: phrase('terminal.cli.system.full'),
  ENOTDIR: phrase('terminal.cli.system.not-folder'),
  ENOTFOUND: phrase('terminal.cli.system.unknown-host'),
  EPERM: phrase('terminal.cli.system.not-permitted'),
  EROFS: phrase('terminal.cli.system.read-only'),
};

/** What went wrong in a system call, without its code and path: "permission denied". */
export function causeOf(error: unknown): Words {
  const { code = '', errno = 0 } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? getSystemErrorMap().get(errno)?.[1] ?? reasonOf(error);
}
