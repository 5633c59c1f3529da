import { spawn } from 'node:child_process';

/** Each program holds off sleep while its command runs, and `cat` runs until this process is gone. */
const INHIBITORS: Partial<Record<NodeJS.Platform, readonly [string, ...string[]]>> = {
  darwin: ['caffeinate', '-di', 'cat'],
  linux: ['systemd-inhibit', '--what=idle:sleep', '--who=Parlour', '--why=Bingo night', 'cat'],
};

/** Asks the system to stay awake, if it can be asked, until the returned function is called. */
export function stayAwake(): () => void {
  const [name, ...args] = INHIBITORS[process.platform] ?? [];
  if (name === undefined) return () => {};
  // Detached, it cannot ask for a password on this terminal.
  const child = spawn(name, args, { stdio: ['pipe', 'ignore', 'ignore'], detached: true });
  child.on('error', () => {}).unref();
  return () => void child.stdin?.destroy();
}
