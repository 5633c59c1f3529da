// Turns Next's standalone output into `dist`, a folder that can be packed. Packing drops symbolic
// links, and pnpm's `node_modules` is made of them, so every package becomes a real folder.
import { cpSync, existsSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';

const app = join(import.meta.dirname, '..');
const standalone = join(app, '.next/standalone/apps/web');
const dist = join(app, 'dist');

/** The source of each package that one `node_modules` folder holds, by name. */
type Packages = ReadonlyMap<string, string>;

function packagesIn(folder: string): Packages {
  if (!existsSync(folder)) return new Map();
  const names = readdirSync(folder).flatMap((name) =>
    name.startsWith('@') ? readdirSync(join(folder, name)).map((rest) => `${name}/${rest}`) : name,
  );
  // Tracing leaves links to the packages that it found no use for.
  const present = names.filter((name) => existsSync(join(folder, name)));
  return new Map(present.map((name) => [name, realpathSync(join(folder, name))]));
}

/** pnpm links a package's dependencies beside the package itself. */
function dependenciesOf(source: string): Packages {
  const parent = dirname(source);
  return packagesIn(basename(parent) === 'node_modules' ? parent : dirname(parent));
}

/** Copies packages under `owner`, each with those dependencies that Node would not find above. */
function install(owner: string, wanted: Packages, above: Packages = new Map()): void {
  const missing = [...wanted].filter(([name, source]) => above.get(name) !== source);
  const visible = new Map([...above, ...missing]);
  for (const [name, source] of missing) {
    const target = join(owner, 'node_modules', name);
    cpSync(source, target, { recursive: true, dereference: true });
    install(target, dependenciesOf(source), visible);
  }
}

rmSync(dist, { recursive: true, force: true });
cpSync(standalone, dist, { recursive: true, filter: (path) => basename(path) !== 'node_modules' });
for (const assets of ['.next/static', 'public']) {
  const source = join(app, assets);
  if (existsSync(source)) cpSync(source, join(dist, assets), { recursive: true });
}
// The workspace's own manifest names dependencies that exist only in the checkout.
writeFileSync(join(dist, 'package.json'), '{ "private": true, "type": "module" }\n');

const direct = packagesIn(join(standalone, 'node_modules'));
install(dist, direct);
install(join(dist, '.next'), packagesIn(join(standalone, '.next/node_modules')), direct);
