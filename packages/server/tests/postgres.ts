// A PostgreSQL server of the tests' own, from Debian's packages, on a free loopback port.
import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';

/** Where the programs work, and as whom. */
function workplace() {
  const folder = mkdtempSync(join(tmpdir(), 'parlour-postgres-'));
  chmodSync(folder, 0o777);
  // PostgreSQL and PgBouncer refuse to run as root.
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  const user = process.getuid!() === 0 && { uid: idOf('-u'), gid: idOf('-g') };
  return { folder, user };
}

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export async function startPostgres() {
  const programs = execFileSync('pg_config', ['--bindir'], { encoding: 'utf8' }).trim();
  const { folder, user } = workplace();
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(programs, program), ['-D', 'data', ...args], {
      cwd: folder,
      stdio: 'ignore',
      ...user,
    });
  const port = await freePort();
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

/**
 * PgBouncer before a database, in transaction mode, with a certificate that signs itself. Each
 * transaction gets the session that has been idle longest.
 */
export async function startPooler(databaseUrl: string) {
  const { folder, user } = workplace();
  const options = { cwd: folder, ...user };
  const request =
    'req -x509 -newkey ed25519 -nodes -keyout key -out certificate -subj /CN=localhost';
  execFileSync('openssl', request.split(' '), { ...options, stdio: 'ignore' });
  const url = new URL(databaseUrl);
  const port = await freePort();
  const settings = `[databases]
* = host=127.0.0.1 port=${url.port} user=parlour
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = ${port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
server_round_robin = 1
client_tls_sslmode = allow
client_tls_key_file = key
client_tls_cert_file = certificate
`;
  writeFileSync(join(folder, 'settings'), settings);
  const pooler = spawn('/usr/sbin/pgbouncer', ['settings'], options);
  await new Promise<void>((resolve, reject) => {
    let log = '';
    pooler.stderr.on('data', (text) => (log += text).includes('process up') && resolve());
    pooler.on('error', reject).on('close', () => reject(new Error(log)));
  });
  const remove = async () => {
    pooler.kill('SIGKILL');
    await once(pooler, 'close');
    rmSync(folder, { recursive: true });
  };
  url.host = `localhost:${port}`;
  return { url: url.href, certificate: join(folder, 'certificate'), remove };
}

/** The address of a new, empty database on that server. */
export async function emptyDatabase(url: string) {
  const name = `test_${randomUUID().replaceAll('-', '')}`;
  const client = new pg.Client(url);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return url.replace(/postgres$/, name);
}

export async function setup(project: { provide(key: string, value: string): void }) {
  const { url, remove } = await startPostgres();
  project.provide('postgres', url);
  return remove;
}
