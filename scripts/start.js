// `npm start`: installs and builds whatever is missing, then runs the `parlour` command.
// This is JavaScript because it runs before anything is installed.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';

const root = new URL('..', import.meta.url);
const { bin, engines } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));

// `npm start` ignores `engines`, and an older Node would fail deep inside the build or the game.
const oldest = engines.node.replace('>=', '');
if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
  console.error(`Parlour needs Node ${oldest} or later; this is ${process.versions.node}.`);
  process.exit(2);
}

// Flags may come before the command's name.
const filter = process.argv.includes('serve', 2) ? [] : ['--filter=@parlour/tui'];

const patience = setTimeout(() => console.error('Installing and building Parlour…'), 2500);
try {
  // The build's log is shown only if it fails, and it never touches the game's input or output.
  const build = ['scripts/tool.js', 'turbo', 'run', 'build', ...filter];
  await promisify(execFile)(process.execPath, build, { cwd: root, maxBuffer: Infinity });
} catch (error) {
  const { stdout, stderr } = /** @type {{ stdout: string, stderr: string }} */ (error);
  console.error(`${stdout}${stderr}\nParlour could not be built.`);
  process.exit(2);
}
clearTimeout(patience);

// npm moves to the project's root; file arguments are relative to where the user typed them.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL(bin.parlour, root).href);
