// How screens read and change the address. The router must hear of every change, or Back would fail.
import Router, { useRouter } from 'next/router';
import { use } from 'react';
import { browser } from 'react-dom';
import { HOME } from './site.ts';

type Query = string | URLSearchParams;

/** The page's own path, such as `/bulls/daily`, without the base or the language. */
export function usePath(): string {
  return useRouter().pathname;
}

/** An exported page has no query, so a screen that reads one is first drawn in the browser. */
export function useQuery(): URLSearchParams {
  use(browser());
  return new URLSearchParams(/^[^#?]*(\?[^#]*)/.exec(useRouter().asPath)?.[1]);
}

/** Goes to the top of a page of the app, as a link does. */
export function openPage(link: string): void {
  void Router.push(link);
}

/** The same, leaving nothing for Back to stop at. */
export function replacePage(link: string): void {
  void Router.replace(link);
}

/** Changes this page's query, as a step that Back undoes. */
export function pushQuery(query: Query): void {
  write('pushState', query);
}

/** Changes this page's query, leaving nothing for Back to stop at. Any fragment goes. */
export function replaceQuery(query: Query): void {
  write('replaceState', query);
}

/** The present query with one name changed, or without it. */
export function queryWith(name: string, value: string | number | undefined): URLSearchParams {
  const query = new URLSearchParams(location.search);
  if (value === undefined) query.delete(name);
  else query.set(name, String(value));
  return query;
}

/** On Back and Forward the router would trust its own note of the address, which may be behind. */
export function followHistory(): void {
  Router.beforePopState(() => {
    tellRouter();
    return false;
  });
}

/** The address changes at once, so that one change can build on another. */
function write(how: 'pushState' | 'replaceState', query: Query): void {
  const search = String(query) && `?${query}`;
  history[how](history.state, '', location.pathname + search);
  tellRouter();
}

function tellRouter(): void {
  const path = location.pathname.slice(HOME.length) || '/';
  void Router.replace(path + location.search + location.hash, undefined, {
    shallow: true,
    scroll: false,
  });
}
