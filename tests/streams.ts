import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { createInterface } from 'node:readline';

/** Opens an event stream on a socket of its own. Until it is read, it stalls. */
export async function openEvents(address: string): Promise<IncomingMessage> {
  const request = get(address, { agent: false });
  const [reply] = (await once(request, 'response')) as [IncomingMessage];
  if (reply.statusCode !== 200) throw new Error(`${address} answered ${reply.statusCode}.`);
  // Streams end when their server does. Whoever needs an event notices that it is missing.
  request.on('error', () => {});
  return reply;
}

/** Calls `hear` with each event's id and data. */
export function readEvents(
  stream: IncomingMessage,
  hear: (id: number, data: string) => void,
): void {
  let id = NaN;
  createInterface({ input: stream })
    .on('error', () => {})
    .on('line', (line) => {
      if (line.startsWith('id: ')) id = Number(line.slice(4));
      else if (line.startsWith('data: ')) hear(id, line.slice(6));
    });
}
