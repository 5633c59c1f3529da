// Runs one of the workspace's tools, such as turbo, on a machine that has only Node and npm:
// npx fetches pnpm, and pnpm installs whatever is missing first.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

// `npm install`, typed from habit, rearranges node_modules in ways that pnpm does not notice.
if (existsSync(new URL('node_modules/.package-lock.json', root))) {
  rmSync(new URL('node_modules', root), { recursive: true });
}

const { status, error } = spawnSync(
  'npx',
  ['-y', packageManager, 'exec', ...process.argv.slice(2)],
  {
    cwd: root,
    env: {
      ...process.env,
      TURBO_TELEMETRY_DISABLED: '1',
      NEXT_TELEMETRY_DISABLED: '1',
      // The folder in which the user typed `npm run`. npx would overwrite npm's own note of it.
      TYPED_IN: process.env.INIT_CWD,
    },
    stdio: 'inherit',
    // On Windows npx is a batch file.
    shell: process.platform === 'win32',
  },
);
if (error) throw error;
process.exit(status ?? 1);
