import {
  simulationSteps,
  type Simulation,
  type SimulationRequest,
} from '@parlour/engine/bingo/odds/simulate';
import { freshSeed } from '@parlour/rng/seed';
import { reportSteps } from '../../ui/job/report-steps.ts';
import { serveJob } from '../../ui/job/serve-job.ts';

serveJob<SimulationRequest, number, Simulation>(function* (request, report) {
  yield reportSteps(simulationSteps(request, freshSeed()), report);
});
