// The entry of a solver thread. It is built as dist/solver-worker.js, and started by threads.ts.
import { parentPort, workerData } from 'node:worker_threads';
import { Planner, type Task } from '@parlour/engine/bulls-and-cows/solver/planner';
import { kernelOf, type Job } from './job.ts';

const job = workerData as Job;
const planner = new Planner(job.request, { kernel: kernelOf(job) });
parentPort!.on('message', (task: Task) => parentPort!.postMessage(planner.run(task)));
