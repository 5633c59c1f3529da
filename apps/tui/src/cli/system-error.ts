import { getSystemErrorMap } from 'node:util';
import { printable } from '@parlour/engine/internal/shared';

/** What went wrong in a system call, without its code and path: "permission denied". */
export function causeOf(error: unknown): string {
  const { code, errno, message } = error as NodeJS.ErrnoException;
  if (code === 'EISDIR') return 'it is a folder';
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? printable(message);
}
