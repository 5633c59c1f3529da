// Compiles the workspace that is being packed into JavaScript and type declarations. Its
// `publishConfig.exports` lists what is public; the kernel and the messages, which are not, go inside.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'tsdown';

if (!process.env.npm_config_user_agent?.startsWith('pnpm/')) {
  throw new Error('npm would pack the source. Run `npm run pack:libraries` at the root instead.');
}

const { publishConfig } = JSON.parse(readFileSync('package.json', 'utf8')) as {
  publishConfig: { exports: Record<string, string> };
};

export default defineConfig({
  cwd: process.cwd(),
  entry: Object.values(publishConfig.exports).map((file) =>
    file.replace(/^\.\/dist(.+)\.js$/, 'src$1.ts'),
  ),
  root: 'src',
  platform: 'neutral',
  alias: {
    '@parlour/messages/built-in': fileURLToPath(
      new URL('../packages/messages/src/built-in-engine.ts', import.meta.url),
    ),
  },
  deps: { onlyBundle: [] },
  dts: { eager: true },
  logLevel: 'warn',
});
