import { fail, ok, type Result, type Wish } from '@parlour/engine';
import { formatLink, type Invitation } from '@parlour/engine/internal/shared';
import type { Seed } from '@parlour/rng/seed';

/** How a page's settings are written in its address. */
export interface Address<Config> {
  /** The command's flags, besides `seed`. Other names, such as a tracker's, are ignored. */
  readonly names: readonly string[];
  /** The names that need no value: `?hard` is how the flag `--hard` looks in a query. */
  readonly switches?: readonly string[];
  /** The names that must not stay in the address bar. The invitation's spelling replaces them. */
  readonly disguised?: readonly string[];
  readonly parseConfig: (input: unknown) => Result<Config>;
  readonly invite: (config: Config, seed: Seed) => Invitation;
}

/** Reads a query. One that names nothing wishes for nothing, so any unfinished game will do. */
export function parseQuery<Config>(address: Address<Config>, query: string): Result<Wish<Config>> {
  const parameters = new URLSearchParams(query);
  const fields: Record<string, string> = {};
  for (const name of [...address.names, 'seed']) {
    const [value, ...others] = new Set(parameters.getAll(name));
    if (others.length > 0) return fail('given-twice', `The link gives "${name}" more than once.`);
    if (value !== undefined)
      fields[name] = value === '' && address.switches?.includes(name) ? 'true' : value;
  }
  if (Object.keys(fields).length === 0) return ok({});
  const { seed, ...settings } = fields;
  const config = address.parseConfig(settings);
  return config.ok ? ok({ config: config.value, seed }) : config;
}

/** The query that {@link parseQuery} reads as these settings, spelt as the router spells it. */
export function formatQuery<Config>(address: Address<Config>, config: Config, seed?: Seed): string {
  const link = formatLink(address.invite(config, seed ?? ''));
  const { searchParams } = new URL(link, location.origin);
  if (seed === undefined) searchParams.delete('seed');
  return searchParams.toString();
}
