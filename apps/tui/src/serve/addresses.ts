import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';

/** The hosts that stand for every network, which no browser can open, each with its loopback. */
const WILDCARDS = new Map([
  ['0.0.0.0', '127.0.0.1'],
  ['::', '::1'],
]);

/** Where a browser finds a server that listens on `host`: from this machine, and from others. */
export function addressesOf(
  host: string,
  port: number,
  networks: ReturnType<typeof networkInterfaces> = networkInterfaces(),
): { own: string; others: string[] } {
  const origin = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  const loopback = WILDCARDS.get(host);
  if (loopback === undefined) return { own: origin(host), others: [] };
  const others = Object.values(networks)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => origin(address));
  return { own: origin(loopback), others };
}
