import js from '@eslint/js';
import next from '@next/eslint-plugin-next';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/*.spec.ts', '**/{e2e,tests}/**', '**/*.config.{js,ts}'];

/** The workspaces that each workspace may import. Imports run one way: apps → (client, server, print) → engine → (rng, kernel). */
const MAY_IMPORT = {
  'packages/rng': [],
  'packages/kernel': [],
  'packages/engine': ['engine', 'kernel', 'rng'],
  'packages/print': ['engine', 'rng'],
  'packages/client': ['engine', 'rng'],
  'packages/server/src': ['engine', 'rng'],
  'apps/*': ['client', 'engine', 'kernel', 'print', 'rng', 'server'],
};

const importDirection = Object.entries(MAY_IMPORT).map(([workspace, allowed]) => ({
  files: [`${workspace}/**`],
  rules: {
    'no-restricted-imports': [
      'error',
      {
        patterns: [
          {
            regex: `^@parlour/(?!(${allowed.join('|')})(/|$))`,
            message: `${workspace} may import only: ${allowed.join(', ') || 'libraries'}.`,
          },
          {
            regex: '^(\\.\\./)+(apps|packages|tui|web|engine|rng|kernel)/',
            message: 'Import another workspace by its package name.',
          },
        ],
      },
    ],
  },
}));

export default defineConfig(
  globalIgnores([
    '**/dist/',
    '**/.next/',
    'apps/web/out/',
    '**/next-env.d.ts',
    '**/test-results/',
    'examples/',
  ]),
  js.configs.recommended,
  tseslint.configs.recommended,
  importDirection,
  {
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use a seeded stream from @parlour/rng.' },
      ],
    },
  },
  {
    name: 'source is typed',
    files: ['**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname },
    },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  {
    name: 'the logic has no clock',
    files: ['packages/{engine,kernel,print,rng}/src/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        { name: 'Date', message: 'Let the app pass the time in.' },
      ],
    },
  },
  // In AssemblyScript, an assertion converts a number, although TypeScript sees no change.
  {
    files: ['packages/kernel/assembly/*.ts'],
    rules: { '@typescript-eslint/no-unnecessary-type-assertion': 'off' },
  },
  // The type checker finds undefined names in the JavaScript launchers.
  { files: ['scripts/*.js'], rules: { 'no-undef': 'off' } },
  {
    files: ['{apps,packages/client}/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [reactHooks.configs.flat.recommended],
  },
  {
    files: ['apps/web/**/*.{ts,tsx}'],
    extends: [next.configs['core-web-vitals']],
    settings: { next: { rootDir: `${import.meta.dirname}/apps/web` } },
  },
);
