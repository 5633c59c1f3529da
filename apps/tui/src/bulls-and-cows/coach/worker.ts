// The entry of the coach's thread. It is built as dist/coach-worker.js, and started by remote.ts.
import { workerData } from 'node:worker_threads';
import { workerCoach } from '@parlour/client/internal/bulls-and-cows';
import { expose, type Endpoint } from 'comlink';

expose(workerCoach(), workerData as Endpoint);
