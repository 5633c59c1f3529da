import js from '@eslint/js';
import next from '@next/eslint-plugin-next';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import tseslint from 'typescript-eslint';

const TESTS = ['**/*.test.{ts,tsx}', '**/*.spec.ts', '**/{e2e,tests}/**', '**/*.config.{js,ts}'];

/** The workspaces that each workspace may import. Imports run one way: apps → (client, server, print) → engine → (messages, rng, kernel). */
const MAY_IMPORT = {
  'packages/rng': [],
  'packages/kernel': [],
  'packages/messages': ['messages'],
  'packages/engine': ['engine', 'kernel', 'messages', 'rng'],
  'packages/print': ['engine', 'messages', 'rng'],
  'packages/client': ['engine', 'messages', 'rng'],
  'packages/server/src': ['engine', 'messages', 'rng'],
  'apps/*': ['client', 'engine', 'kernel', 'messages', 'print', 'rng', 'server'],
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

/** Two words in a row, or one with a capital. The pseudo-language run finds what these let by. */
const PROSE = String.raw`/[a-z]{2},? [a-z]{2}|^[A-Z][a-z]+([ .,:!?…]|$)/`;
/** Commands, moves, keys' codes, HTTP, selectors and markup, which are the same in every language. */
const NOT_PROSE = String.raw`/^(parlour |npm |Bearer|(Parlour|give up|call all|(bingo|bulls) [a-z]+|Enter|Escape|Backspace|Authorization|Origin)$)|[=<]|no-(store|cache)/`;
/** A programmer's mistake is reported in English, and nobody reads types, SQL, patterns or classes. */
const NOT_READ = [
  `[value=${NOT_PROSE}]`,
  `[value.raw=${NOT_PROSE}]`,
  'NewExpression[callee.name=/^(Type|Range)?Error$/] *',
  'ExpressionStatement[directive] > *',
  'TSLiteralType > *',
  'Property > .key',
  'TaggedTemplateExpression *',
  'JSXAttribute[name.name="className"] *',
].join();
const HARD_CODED = 'Put what people read in the catalogues, and say it with `t` or `phrase`.';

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
      // Naming a field beside a rest is how a copy is made without it.
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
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
  {
    name: 'words are in the catalogues',
    files: ['{apps/*,packages/{client,engine,print,server}}/src/**'],
    ignores: [...TESTS, 'packages/engine/src/contract.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        { selector: 'JSXText[value=/[A-Za-z]{2}/][value!="Parlour"]', message: HARD_CODED },
        { selector: `Literal[value=${PROSE}]:not(${NOT_READ})`, message: HARD_CODED },
        { selector: `TemplateElement[value.raw=${PROSE}]:not(${NOT_READ})`, message: HARD_CODED },
        {
          selector:
            'CallExpression[callee.name=/^(t|phrase|rich)$/] > .arguments:first-child:not(Literal)',
          message: "Write the message's id out in the call, where the build finds it.",
        },
      ],
    },
  },
  // In AssemblyScript, an assertion converts a number, although TypeScript sees no change.
  {
    files: ['packages/kernel/assembly/**/*.ts'],
    rules: { '@typescript-eslint/no-unnecessary-type-assertion': 'off' },
  },
  // The type checker finds undefined names in the JavaScript launchers.
  { files: ['scripts/*.js'], rules: { 'no-undef': 'off' } },
  // A bundler's loader must be CommonJS.
  {
    files: ['**/*.cjs'],
    rules: { 'no-undef': 'off', '@typescript-eslint/no-require-imports': 'off' },
  },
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
  {
    name: 'the router hears of every address',
    files: ['apps/web/src/**'],
    ignores: ['apps/web/src/shell/address.ts'],
    rules: {
      'no-restricted-globals': ['error', { name: 'history', message: 'Use shell/address.ts.' }],
    },
  },
);
