// The entry of a solver thread. It is built as dist/solver-worker.js, and started by threads.ts.
import { workerData, type MessagePort } from 'node:worker_threads';
import { openPlanner, type Task } from '@parlour/engine/internal/solver';
import { kernelOf, type Job } from './job.ts';

const { job, port } = workerData as { job: Job; port: MessagePort };
const planner = openPlanner(job.request, { kernel: kernelOf(job) });
port.on('message', (task: Task) => port.postMessage(planner.run(task)));
