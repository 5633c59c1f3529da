import { once } from 'node:events';
import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { text } from 'node:stream/consumers';
import { served } from '../served.ts';

/** No browser trusts plain HTTP under this name, as none trusts a laptop's address in a hall. */
export const HALL = 'parlour.test';

/** Runs first in every page, since WebDriver tells of neither errors nor downloads. */
const WATCH = `<script>{
  let note = (error) => (sessionStorage.errors = (sessionStorage.errors ?? '') + error + '\\n');
  // Leaving a page cuts off whatever it was loading.
  addEventListener('beforeunload', () => (note = () => {}));
  addEventListener('error', (event) => note(event.message ?? event.target.outerHTML), true);
  addEventListener('unhandledrejection', (event) => note(event.reason));
  addEventListener('securitypolicyviolation', (event) => note('Blocked: ' + event.blockedURI));
  console.error = (...parts) => note(parts.join(' '));

  const blobs = {};
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const address = createObjectURL(blob);
    blobs[address] = blob;
    return address;
  };
  HTMLAnchorElement.prototype.click = function () {
    if (this.download) window.downloaded = blobs[this.href];
    else HTMLElement.prototype.click.call(this);
  };
}</script>`;

/** Stands before Parlour's server, both at its own address and as the browsers' proxy to `HALL`. */
export async function startProxy() {
  const proxy = createServer((asked, answer) => {
    const { hostname, pathname, search } = new URL(asked.url!, served.url);
    // A browser's own errands end here.
    if (![HALL, '127.0.0.1'].includes(hostname)) return answer.writeHead(502).end();
    const isPage = asked.headers.accept?.includes('text/html');
    const headers = { ...asked.headers, ...(isPage && { 'accept-encoding': 'identity' }) };
    const onward = request(served.url + pathname + search, { method: asked.method, headers });
    onward.on('error', () => answer.destroy());
    onward.on('response', async (reply) => {
      if (isPage) delete reply.headers['content-length'];
      answer.writeHead(reply.statusCode!, reply.headers).flushHeaders();
      if (isPage) answer.end((await text(reply)).replace(/<meta charset.*?>/i, `$&${WATCH}`));
      else pipeline(reply, answer, () => {});
    });
    asked.pipe(onward);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  return {
    address: `127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    stop: () => proxy.close().closeAllConnections(),
  };
}
