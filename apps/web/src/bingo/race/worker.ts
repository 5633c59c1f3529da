import { finish } from '@parlour/engine';
import {
  raceChanceSteps,
  type RaceChance,
  type RaceQuestion,
} from '@parlour/engine/internal/bingo';
import { serveJob } from '../../ui/job/serve-job.ts';

serveJob<RaceQuestion, never, RaceChance>((question) => [finish(raceChanceSteps(question))]);
