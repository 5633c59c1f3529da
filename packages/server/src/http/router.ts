import { fail, ok, type Result } from '@parlour/engine';
import { listed } from '@parlour/engine/internal/shared';
import { ROUTES, type Route } from './routes.ts';

/** The route that answers a request, and the join code in its path as it was written. */
export function findRoute({
  url,
  method,
  headers,
}: Request): Result<{ route: Route; code: string }> {
  const { pathname } = new URL(url);
  const code = /^\/api\/rooms\/([^/]+)/.exec(pathname)?.[1] ?? '';
  const methods = ROUTES[code ? pathname.replace(`/rooms/${code}`, '/rooms/CODE') : pathname];
  if (!methods) return fail('no-such-route', 'The API has no such route.');
  if (!Object.hasOwn(methods, method))
    return fail('wrong-method', `This route takes ${listed(Object.keys(methods), 'or')}.`);
  if (method === 'POST' && isCrossSite(headers))
    return fail('forbidden', "Another site's page cannot use this server.");
  return ok({ route: methods[method]!, code: code.replaceAll('%20', '') });
}

/**
 * Any page that a guest visits could fill a server on their network with rooms. Over plain HTTP a
 * browser sends no `Sec-Fetch-Site`, but it lets only our own pages label a body as JSON.
 */
function isCrossSite(headers: Headers): boolean {
  const isJson = /^application\/json\b/i.test(headers.get('Content-Type') ?? '');
  return headers.get('Sec-Fetch-Site') === 'cross-site' || (headers.has('Origin') && !isJson);
}
