import { spawn, spawnSync, type ChildProcessWithoutNullStreams } from 'node:child_process';

const IS_WINDOWS = process.platform === 'win32';
const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** A command in a shell, with all that it starts. */
export interface Family {
  readonly child: ChildProcessWithoutNullStreams;
  /** Kills them all. That also happens when the command or this program ends, in whatever way. */
  kill(): void;
}

export function startFamily(command: string): Family {
  let isAlive = true;
  const kill = (): void => {
    if (!isAlive) return;
    isAlive = false;
    if (child.pid !== undefined) killGroup(child.pid);
    process.off('exit', kill);
    for (const signal of SIGNALS) process.off(signal, interrupt);
  };
  // Dying of the signal itself tells a shell's loop to stop too.
  const interrupt = (signal: NodeJS.Signals): void => {
    kill();
    process.kill(process.pid, signal);
  };
  process.on('exit', kill);
  for (const signal of SIGNALS) process.on(signal, interrupt);
  const child = spawn(command, { shell: true, detached: !IS_WINDOWS, env: environment() });
  child.on('exit', kill).on('error', kill);
  return { child, kill };
}

function killGroup(pid: number): void {
  if (IS_WINDOWS) return void spawnSync('taskkill', ['/pid', String(pid), '/t', '/f']);
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // None of them is left.
  }
}

/** Ours, without our settings and the copies of our command line that npm and others leave in it. */
function environment(): NodeJS.ProcessEnv {
  const isOurs = ([name, value = '']: [string, string | undefined]): boolean =>
    /^(PARLOUR_|npm_config_(seed|argv)$)/i.test(name) || value.includes('--seed');
  return Object.fromEntries(Object.entries(process.env).filter((entry) => !isOurs(entry)));
}
