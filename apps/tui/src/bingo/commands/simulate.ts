import { unwrap } from '@parlour/engine';
import {
  oddsOf,
  parseSimulation,
  questionOptions,
  simulationSteps,
} from '@parlour/engine/internal/bingo';
import { formatNumber, pickOptions } from '@parlour/engine/internal/shared';
import { freshSeed } from '@parlour/rng/seed';
import { commandWith, JSON_OUTPUT, SEED } from '../../cli/flags.ts';
import { print, printJson, tell } from '../../cli/output.ts';
import { withProgress } from '../../cli/progress.ts';
import type { BingoFlags } from '../flags.ts';
import { formatSimulation } from '../odds/report.ts';

const USUAL_GAMES = 10_000;

export const examples = {
  'bingo simulate --pattern line --tickets 120': 'Test the odds by playing',
  'bingo simulate --games 1000000 --seed a': 'Play a repeatable million',
};

export const command = commandWith(questionOptions())
  .option('--games <number>', `how many games to play (default: ${formatNumber(USUAL_GAMES)})`)
  .option(...SEED)
  .option(...JSON_OUTPUT)
  .action((flags: BingoFlags & { games?: string }) => {
    const { games = USUAL_GAMES } = flags;
    const request = unwrap(parseSimulation({ ...pickOptions(questionOptions(), flags), games }));
    const seed = flags.seed ?? freshSeed();
    const simulation = withProgress('Playing games', request.games, simulationSteps(request, seed));
    if (flags.json) return printJson({ ...request, seed, ...simulation });
    print(formatSimulation(request, simulation, oddsOf(request)));
    if (flags.seed === undefined) tell(`To play these games again, add --seed ${seed}`);
  });
