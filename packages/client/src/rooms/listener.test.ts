import { expect, onTestFinished, test, vi } from 'vitest';
import { Listener } from './listener.ts';

test('a stream that falls silent is reported, trusted if it speaks again, and at last replaced', async () => {
  vi.useFakeTimers();
  const streams = [];
  const fetch = async () =>
    new Response(new ReadableStream({ start: (stream) => void streams.push(stream) }));
  let connection;
  const access = { origin: 'http://127.0.0.1', code: 'ABCDE', fetch };
  const listener = new Listener(access, vi.fn(), (heard) => (connection = heard));
  onTestFinished(() => void vi.useRealTimers());
  async function after(seconds) {
    await vi.advanceTimersByTimeAsync(1000 * seconds);
    return [connection, streams.length];
  }
  const beat = () => streams.at(-1).enqueue(new TextEncoder().encode(':\n\n'));

  void listener.connect();
  await after(0);
  beat();
  expect([await after(7), await after(1)]).toEqual([
    ['live', 1],
    ['lost', 1],
  ]);
  beat();
  expect([await after(1), await after(21)]).toEqual([
    ['live', 1],
    ['lost', 2],
  ]);
  listener.stop();
});
