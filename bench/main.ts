import { availableParallelism, cpus } from 'node:os';
import { formatTable, isMet, type Measurement } from './table.ts';

/** Every suite by name. A suite is one file that exports `measure`. */
const SUITES: Record<string, () => Promise<{ measure(): Promise<Measurement[]> }>> = {
  startup: () => import('./startup.ts'),
  serve: () => import('./serve.ts'),
  solver: () => import('./solver.ts'),
  bingo: () => import('./bingo.ts'),
  coach: () => import('./coach.ts'),
  duel: () => import('./duel.ts'),
  stats: () => import('./stats.ts'),
  'stats-page': () => import('./stats-page.ts'),
  print: () => import('./print.ts'),
  pages: () => import('./pages.ts'),
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SUITES);
const unknown = names.find((name) => !Object.hasOwn(SUITES, name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}"; choose from ${Object.keys(SUITES).join(', ')}.`);
  process.exit(2);
}

const { platform, arch, version } = process;
console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, ${platform} ${arch}, Node ${version}`,
);
for (const name of names) {
  const suite = await SUITES[name]!();
  const measurements = await suite.measure();
  console.log(`\n${name}\n\n${formatTable(measurements)}`);
  if (!measurements.every(isMet)) process.exitCode = 1;
}
