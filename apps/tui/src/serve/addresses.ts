import { isIPv6 } from 'node:net';
import { networkInterfaces } from 'node:os';
import { isLoopback } from '@parlour/client/internal/rooms';
import { fail, ok, type Result } from '@parlour/engine';
import { quoted } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';

/** The hosts that stand for every network, which no browser can open, each with its loopback. */
const WILDCARDS = new Map([
  ['0.0.0.0', '127.0.0.1'],
  ['::', '::1'],
]);

/** Wi-Fi is most often in the first range. Containers take 172.x, and an idle cable 169.254.x. */
const RANGES = [/^192\.168\./, /^10\./, /^(?!172\.|169\.254\.)/, /^172\./, /^/];

/**
 * Where a browser finds a server that listens on `host`: from this machine, and from others, with
 * the likeliest first.
 */
export function addressesOf(
  host: string,
  port: number,
  networks: ReturnType<typeof networkInterfaces> = networkInterfaces(),
): { own: string; others: string[] } {
  const origin = (name: string): string => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  const loopback = WILDCARDS.get(host);
  if (loopback === undefined)
    return { own: origin(host), others: isLoopback(origin(host)) ? [] : [origin(host)] };
  const rank = (address: string): number => RANGES.findIndex((range) => range.test(address));
  const others = Object.values(networks)
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .sort((one, other) => rank(one.address) - rank(other.address))
    .map(({ address }) => origin(address));
  return { own: origin(loopback), others };
}

export function isWildcard(host: string): boolean {
  return WILDCARDS.has(host);
}

/** Reads `--url`. The app's pages lie at the root, so it can have no path. */
export function parseOrigin(text: string): Result<string> {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url && /^https?:$/.test(url.protocol) && url.href === `${url.origin}/`) return ok(url.origin);
  return fail(
    'bad-url',
    phrase('terminal.serve.bad-url', { example: 'https://bingo.example.org', given: quoted(text) }),
  );
}
