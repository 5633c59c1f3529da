// `npm start`: installs and builds whatever is missing, then runs the `parlour` command.
// This is JavaScript because it runs before anything is installed.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';

const root = new URL('..', import.meta.url);
const { bin } = JSON.parse(readFileSync(new URL('package.json', root), 'utf8'));
const filter = process.argv[2] === 'serve' ? [] : ['--filter=@parlour/tui'];

const patience = setTimeout(() => console.error('Installing and building Parlour…'), 2500);
try {
  // The build's log is shown only if it fails, and it never touches the game's input or output.
  const build = ['scripts/tool.js', 'turbo', 'run', 'build', ...filter];
  await promisify(execFile)(process.execPath, build, { cwd: root });
} catch (error) {
  const { stdout, stderr } = /** @type {{ stdout: string, stderr: string }} */ (error);
  console.error(`${stdout}${stderr}\nParlour could not be built.`);
  process.exit(2);
}
clearTimeout(patience);

// npm moves to the project's root; file arguments are relative to where the user typed them.
process.chdir(process.env.INIT_CWD ?? '.');
await import(new URL(bin.parlour, root).href);
