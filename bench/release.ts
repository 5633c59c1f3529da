import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

/** Version 0.1.0, whose server was Next's own. */
const COMMIT = '92898f4';

/** The release's built checkout: that in `PARLOUR_RELEASE`, or one that lasts as long as this process. */
export function releaseFolder(): string {
  const { PARLOUR_RELEASE, TYPED_IN = '.' } = process.env;
  if (PARLOUR_RELEASE) return resolve(TYPED_IN, PARLOUR_RELEASE);
  const folder = mkdtempSync(join(tmpdir(), 'parlour-release-'));
  process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
  console.error(`Building ${COMMIT} in ${folder}…`);
  execFileSync('git', [
    'clone',
    '--quiet',
    '--no-checkout',
    join(import.meta.dirname, '..'),
    folder,
  ]);
  execFileSync('git', ['checkout', '--quiet', COMMIT], { cwd: folder });
  // What pnpm has set for this checkout would keep it from installing that one.
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^NODE_PATH$|verify_deps/i.test(name)),
  );
  execFileSync('npm', ['run', 'build'], { cwd: folder, env, maxBuffer: Infinity, stdio: 'pipe' });
  return folder;
}
