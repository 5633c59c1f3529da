import { ok, type Result, type Wish } from '@parlour/engine';
import { useEffect, useState } from 'react';
import { replaceQuery, useQuery } from '../shell/address.ts';
import { drafts } from '../shell/drafts.ts';
import { formatQuery, parseQuery, type Address } from './query.ts';

export interface Wishing<Config> {
  /** The same object until another game is wanted. */
  readonly wish: Result<Wish<Config>>;
  /** Goes to other settings, under the same seed if one was given. */
  readonly change: (config: Config) => void;
  /** Goes to any other game. */
  readonly ask: (wish: Wish<Config> & { config: Config }) => void;
}

/** Keeps the wanted game and the address bar in step, so that a reload asks for the same game. */
export function useWish<Config>(address: Address<Config>): Wishing<Config> {
  const query = useQuery().toString();
  const [seen, setSeen] = useState(query);
  const [asked, setAsked] = useState(() => read(address, query));
  if (query !== seen) {
    setSeen(query);
    // The router also reports the addresses that `ask` writes; those are already being played.
    if (query !== asked.query) {
      const next = read(address, query);
      setAsked(next.query === asked.query ? { ...next, wish: asked.wish } : next);
    }
  }
  useEffect(() => {
    if (asked.isRespelt) replaceQuery(asked.query);
    if (address.draft && asked.wish.ok) drafts.set(address.draft, asked.query);
  }, [address, asked]);

  function ask(wish: Wish<Config> & { config: Config }): void {
    const next = formatQuery(address, wish.config, wish.seed);
    setAsked({ query: next, wish: ok(wish) });
    replaceQuery(next);
    // On a phone the settings lie below the game.
    scrollTo({ top: 0 });
  }

  const seed = asked.wish.ok ? asked.wish.value.seed : undefined;
  return {
    wish: asked.wish,
    change: (config) => ask({ config, seed }),
    ask,
  };
}

interface Asked<Config> {
  readonly query: string;
  readonly wish: Result<Wish<Config>>;
  /** Whether `query` is to replace the one in the address bar. */
  readonly isRespelt?: true;
}

function read<Config>(address: Address<Config>, query: string): Asked<Config> {
  const last = query === '' && address.draft ? drafts.get(address.draft) : undefined;
  if (typeof last === 'string' && last) return { ...read(address, last), isRespelt: true };
  const wish = parseQuery(address, query);
  const { config, seed } = wish.ok ? wish.value : {};
  const mustRespell = address.disguised?.some((name) => new URLSearchParams(query).has(name));
  if (!mustRespell || config === undefined) return { query, wish };
  return { query: formatQuery(address, config, seed), wish, isRespelt: true };
}
