// `npm run bench:rooms -- [CASE…]`. It stands apart from the other suites: it needs Linux,
// PostgreSQL and 12,000 open files.
import { availableParallelism, cpus } from 'node:os';
import { measureFalseClaims, measureTie } from './rooms-claims.ts';
import { measureFailover } from './rooms-failover.ts';
import { measureHistory } from './rooms-history.ts';
import { measureKills } from './rooms-kills.ts';
import { measureSmallRooms, measureStadium } from './rooms-load.ts';
import { formatTable, isMet, type Measurement } from './table.ts';

const USUAL = {
  small: measureSmallRooms,
  stadium: measureStadium,
  failover: measureFailover,
  'false-claims': measureFalseClaims,
  tie: measureTie,
  history: measureHistory,
};
/** The kills take longer than all the others together, so they run only when named. */
const CASES: Record<string, () => Promise<Measurement[]>> = { ...USUAL, kills: measureKills };

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(USUAL);
const unknown = names.find((name) => !Object.hasOwn(CASES, name));
if (unknown !== undefined) {
  console.error(`There is no case "${unknown}"; choose from ${Object.keys(CASES).join(', ')}.`);
  process.exit(2);
}

const { platform, arch, version } = process;
console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, ${platform} ${arch}, Node ${version}`,
);
for (const name of names) {
  const measurements = await CASES[name]!();
  console.log(`\n${name}\n\n${formatTable(measurements)}`);
  if (!measurements.every(isMet)) process.exitCode = 1;
}
