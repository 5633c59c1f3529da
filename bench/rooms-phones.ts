// The process that holds a server's listeners, each on a socket of its own. It reads them with as
// little work as it can, since whatever it spends on both servers alike would flatter a ratio.
import { connect } from 'node:net';
import { setTimeout as pause } from 'node:timers/promises';

const LONGEST_WAIT_MS = 60_000;
const POLL_MS = 10;
/** As a phone does, a listener that is cut off tries again after 125 to 375 ms. */
const RETRY_MS = 250;

export interface Seat {
  readonly code: string;
  readonly token?: string | undefined;
  /** It listens at the first, and goes on to the next if that one fails. */
  readonly origins: readonly string[];
}

/** What the listeners of one room have had of an event. */
export interface Delivery {
  /** When each had it or a later one, on the clock that processes share. */
  readonly times: number[];
  /** How many never had that very event. */
  readonly skipped: number;
  /** How many hold other data than the first listener does. */
  readonly differing: number;
  readonly data: string;
  /** All that they have read so far. */
  readonly bytes: number;
}

interface Phone {
  /** The events since the last delivery was asked for. */
  events: { seq: number; time: number }[];
  data: string;
  bytes: number;
}

const rooms = new Map<string, Phone[]>();
const buffer = Buffer.alloc(2 ** 16);

function open(phone: Phone, { code, token, origins }: Seat, onHeard: () => void): void {
  const [origin, ...others] = origins;
  const { hostname, host, port } = new URL(origin!);
  let text = '';
  const callback = (size: number): boolean => {
    phone.bytes += size;
    const blocks = (text + buffer.toString('latin1', 0, size)).split('\n\n');
    text = blocks.pop()!;
    for (const block of blocks) {
      const start = /id: (\d+)\ndata: /.exec(block);
      if (!start) continue;
      phone.events.push({ seq: Number(start[1]), time: Number(process.hrtime.bigint()) / 1e6 });
      phone.data = block.slice(start.index + start[0].length);
    }
    if (blocks.length > 0) onHeard();
    else if (/^HTTP\/1.1 [^2]/.test(text)) throw new Error(`A stream was refused:\n${text}`);
    return true;
  };
  const authorization = token ? `Authorization: Bearer ${token}\r\n` : '';
  connect({ host: hostname, port: Number(port), onread: { buffer, callback } })
    // Whoever needs an event notices that it is missing.
    .on('error', () => {})
    .on('close', () => {
      const again = (): void => open(phone, { code, token, origins: others }, onHeard);
      if (others.length > 0)
        setTimeout(again, RETRY_MS * (0.5 + (rooms.get(code)!.indexOf(phone) % 100) / 100));
    })
    .write(`GET /api/rooms/${code}/events HTTP/1.1\r\nHost: ${host}\r\n${authorization}\r\n`);
}

function listen(seat: Seat): Promise<void> {
  const phone: Phone = { events: [], data: '', bytes: 0 };
  if (!rooms.has(seat.code)) rooms.set(seat.code, []);
  rooms.get(seat.code)!.push(phone);
  return new Promise((resolve) => open(phone, seat, resolve));
}

/** Waits until all the listeners of each room have had its event `seq`, or a later one. */
async function deliveries(due: readonly { code: string; seq: number }[]): Promise<Delivery[]> {
  const deadline = Date.now() + LONGEST_WAIT_MS;
  for (const { code, seq } of due) {
    while (rooms.get(code)!.some(({ events }) => (events.at(-1)?.seq ?? -1) < seq)) {
      if (Date.now() > deadline) throw new Error(`Some listeners never had event ${seq}.`);
      await pause(POLL_MS);
    }
  }
  return due.map(({ code, seq }) => {
    const phones = rooms.get(code)!;
    const firsts = phones.map(({ events }) => events.find((event) => event.seq >= seq)!);
    for (const phone of phones) phone.events = phone.events.slice(-1);
    const { data } = phones[0]!;
    return {
      times: firsts.map(({ time }) => time),
      skipped: firsts.filter((event) => event.seq !== seq).length,
      differing: phones.filter((phone) => phone.data !== data).length,
      data,
      bytes: phones.reduce((sum, { bytes }) => sum + bytes, 0),
    };
  });
}

const JOBS = { listen, deliveries };

export type Jobs = typeof JOBS;

process.on('message', ({ id, job, input }: { id: number; job: keyof Jobs; input: never }) => {
  void JOBS[job](input).then((output) => process.send!({ id, output }));
});
process.on('disconnect', () => process.exit());
