import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect } from 'vitest';

const checkout = fileURLToPath(new URL('..', import.meta.url));

/** A fenced block, with the path that stands alone on the line before it, if any. */
const BLOCK = /(?:^`(?<path>[^`\n]+)`:\n\n)?^```(?<language>\w+)\n(?<text>.*?)^```$/gms;

/** What CI, pnpm, turbo and vitest have set on the way to this test. */
const NOT_IN_A_READERS_SHELL = /^(CI|NODE_PATH|NODE_ENV)$|^(TURBO|VITEST)|verify_deps/i;

/** A copy of the checkout as a reader would clone it, in a folder with room beside it. */
export function scratchClone() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-clone-'));
  const root = join(folder, 'parlour');
  const env = Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !NOT_IN_A_READERS_SHELL.test(name)),
  );
  const run = (script, input = '', cwd = root) => {
    try {
      const options = { cwd, env, input, encoding: 'utf8', stdio: 'pipe', maxBuffer: Infinity };
      return execFileSync('bash', ['-eo', 'pipefail', '-c', script], options);
    } catch (error) {
      throw new Error(`${script}\n${error.stdout}${error.stderr}`, { cause: error });
    }
  };

  const files = run('git ls-files -z --cached --others --exclude-standard', '', checkout);
  for (const file of files.split('\0').filter((file) => file && existsSync(join(checkout, file)))) {
    cpSync(join(checkout, file), join(root, file));
  }
  run('git init -q && git add -A');

  return {
    root,
    run,
    remove: () => rmSync(folder, { recursive: true, force: true }),
    /** Writes each file, applies each diff and runs each command. Any other block ends its output. */
    follow(markdown) {
      let printed;
      for (const { groups } of markdown.matchAll(BLOCK)) {
        const { path, language, text } = groups;
        if (path) {
          mkdirSync(dirname(join(root, path)), { recursive: true });
          writeFileSync(join(root, path), text);
        } else if (language === 'diff') run('git apply', text);
        else if (language === 'sh') printed = run(text);
        else expect(printed.slice(-text.length)).toBe(text);
      }
    },
  };
}
