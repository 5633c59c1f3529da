// `npm run bench:rooms`. It stands apart from the other suites: it needs Linux and 4,000 sockets.
import { availableParallelism, cpus } from 'node:os';
import { measureHistory } from './rooms-history.ts';
import { measureHall, measureSmallRooms } from './rooms-load.ts';
import { formatTable, isMet, type Measurement } from './table.ts';

const { platform, arch, version } = process;
console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, ${platform} ${arch}, Node ${version}\n`,
);
const measurements: Measurement[] = [];
for (const measure of [measureHall, measureSmallRooms, measureHistory]) {
  measurements.push(...(await measure()));
}
console.log(formatTable(measurements));
if (!measurements.every(isMet)) process.exitCode = 1;
