import { watch } from 'node:fs';

export const EXTENSION = '.json';

/**
 * Calls `listener` with the name of each JSON file that changes, until the returned function is
 * called. It gives nothing if the folder is not there, or the system cannot watch it.
 */
export function watchFolder(
  folder: string,
  listener: (name: string) => void,
): (() => void) | undefined {
  try {
    const watcher = watch(folder, { persistent: false }, (_, file) => {
      if (file?.endsWith(EXTENSION)) listener(file.slice(0, -EXTENSION.length));
    });
    watcher.on('error', () => watcher.close());
    return () => watcher.close();
  } catch {
    return undefined;
  }
}
