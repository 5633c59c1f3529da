import {
  simulationSteps,
  type Simulation,
  type SimulationRequest,
} from '@parlour/engine/bingo/odds/simulate';
import { finish } from '@parlour/engine/steps';
import { freshSeed } from '@parlour/rng/seed';
import { serveJob } from '../../ui/job/serve-job.ts';

serveJob<SimulationRequest, number, Simulation>(function* (request, report) {
  yield finish(simulationSteps(request, freshSeed()), report);
});
