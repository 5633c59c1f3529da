import fs from 'stubborn-fs';

/** On Windows a rename fails while any program has the file open, as a virus scanner briefly does. */
export function renamePatiently(from: string, to: string): void {
  fs.retry.renameSync({ timeout: 2000 })(from, to);
}
