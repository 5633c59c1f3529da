import { finish } from '@parlour/engine';
import {
  simulationSteps,
  type Simulation,
  type SimulationRequest,
} from '@parlour/engine/internal/bingo';
import { freshSeed } from '@parlour/rng/seed';
import { serveJob } from '../../ui/job/serve-job.ts';

serveJob<SimulationRequest, number, Simulation>(function* (request, report) {
  yield finish(simulationSteps(request, freshSeed()), report);
});
