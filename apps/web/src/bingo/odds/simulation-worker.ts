import {
  simulationSteps,
  type Simulation,
  type SimulationRequest,
} from '@parlour/engine/bingo/odds/simulate';
import { freshSeed } from '@parlour/rng/seed';
import { serveJob } from '../../ui/job/serve-job.ts';

serveJob<SimulationRequest, number, Simulation>(function* (request, report) {
  const steps = simulationSteps(request, freshSeed());
  let step = steps.next();
  for (; !step.done; step = steps.next()) report(step.value);
  yield step.value;
});
