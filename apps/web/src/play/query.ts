import { fail, ok, type Result, type Wish } from '@parlour/engine';
import {
  flagName,
  formatLink,
  type Invitation,
  type SomeOptions,
} from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';

/** How a page's settings are written in its address. */
export interface Address<Config> {
  /** Each that has a flag is read under the flag's name. Others, such as a tracker's, are ignored. */
  readonly options: SomeOptions;
  /** Further names, whose text `parseConfig` gets as it stands. */
  readonly texts?: readonly string[];
  /** The names that must not stay in the address bar. The invitation's spelling replaces them. */
  readonly disguised?: readonly string[];
  /** The name under which the last query is kept, for an address without settings to reopen. */
  readonly draft?: string;
  readonly parseConfig: (input: unknown) => Result<Config>;
  readonly invite: (config: Config, seed: Seed) => Invitation;
}

/** A query with no settings gives an empty wish, so any unfinished game will do. */
export function parseQuery<Config>(address: Address<Config>, query: string): Result<Wish<Config>> {
  const parameters = new URLSearchParams(query);
  const fields: Record<string, string> = {};
  const { options, texts = [] } = address;
  for (const name of [...Object.keys(options), ...texts, 'seed']) {
    const option = options[name];
    const [value, ...others] = new Set(parameters.getAll(flagName(name)));
    if (value === undefined || (option && !option.help)) continue;
    if (others.length > 0) {
      return fail('given-twice', phrase('web.play.given-twice', { name: flagName(name) }));
    }
    // `?hard` is how the flag `--hard` looks in a query.
    const mayBeBare = option?.kind === 'switch' || (option?.kind === 'text' && option.bare);
    fields[name] = value === '' && mayBeBare ? 'true' : value;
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
