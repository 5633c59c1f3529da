import { MessageChannel, Worker } from 'node:worker_threads';
import type { Coach, RemoteCoach } from '@parlour/engine/internal/solver';
import { wrap } from 'comlink';

let started: { readonly worker: Worker; readonly remote: RemoteCoach } | undefined;

/** The coach, on a thread of its own so that typing never waits. The first call starts it. */
export function coach(): RemoteCoach {
  if (!started) {
    // Unlike a Node worker, a port has the browser's events, which Comlink listens for.
    const { port1, port2 } = new MessageChannel();
    const entry = new URL('./coach-worker.js', import.meta.url);
    const worker = new Worker(entry, { workerData: port2, transferList: [port2] });
    started = { worker, remote: wrap<Coach>(port1) };
  }
  return started.remote;
}

/** Ends the coach's thread, which would keep the program running. */
export async function stopCoach(): Promise<void> {
  await started?.worker.terminate();
  started = undefined;
}
