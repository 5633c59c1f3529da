// A PostgreSQL server of the tests' own, from Debian's packages, on a free loopback port.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

export async function startPostgres() {
  const programs = execFileSync('pg_config', ['--bindir'], { encoding: 'utf8' }).trim();
  const folder = mkdtempSync(join(tmpdir(), 'parlour-postgres-'));
  chmodSync(folder, 0o777);
  // PostgreSQL refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid() === 0 && { uid: idOf('-u'), gid: idOf('-g') };
  const run = (program, ...args) =>
    execFileSync(join(programs, program), ['-D', 'data', ...args], {
      cwd: folder,
      stdio: 'ignore',
      ...user,
    });

  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');

  const start = () =>
    run('pg_ctl', 'start', '-l', 'log', '-o', `-h 127.0.0.1 -p ${port} -k ${folder}`);
  const crash = () => run('pg_ctl', 'stop', '-m', 'immediate');
  run(
    'initdb',
    '--auth=trust',
    '--username=parlour',
    '--encoding=UTF8',
    '--no-locale',
    '--no-sync',
  );
  start();
  const remove = () => {
    crash();
    rmSync(folder, { recursive: true });
  };
  return { url: `postgres://parlour@127.0.0.1:${port}/postgres`, start, crash, remove };
}

/** The address of a new, empty database on that server. */
export async function emptyDatabase(url) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return url.replace(/postgres$/, name);
}

export async function setup(project) {
  const { url, remove } = await startPostgres();
  project.provide('postgres', url);
  return remove;
}
