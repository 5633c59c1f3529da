// The entry of the coach's thread. It is built as dist/coach-worker.js, and started by remote.ts.
import { workerData } from 'node:worker_threads';
import { Coach } from '@parlour/engine/internal/solver';
import { expose, type Endpoint } from 'comlink';

expose(new Coach(), workerData as Endpoint);
