import { unwrap } from '@parlour/engine';
import {
  oddsOf,
  parseSimulation,
  questionOptions,
  simulationSteps,
} from '@parlour/engine/internal/bingo';
import { pickOptions } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { freshSeed } from '@parlour/rng/seed';
import { commandWith, JSON_OUTPUT, SEED } from '../../cli/flags.ts';
import { print, printJson, tell } from '../../cli/output.ts';
import { withProgress } from '../../cli/progress.ts';
import { DECK_FLAGS, deckFromFlags, type DeckFlags } from '../decks/flags.ts';
import type { BingoFlags } from '../flags.ts';
import { formatSimulation } from '../odds/report.ts';

const USUAL_GAMES = 10_000;

export const examples = {
  'bingo simulate --pattern line --tickets 120': t('terminal.odds.simulate.example.line'),
  'bingo simulate --games 1000000 --seed a': t('terminal.odds.simulate.example.million'),
};

export const command = commandWith(questionOptions())
  .option(...DECK_FLAGS[0])
  .option(...DECK_FLAGS[1])
  .option(...DECK_FLAGS[2])
  .option('--games <number>', t('terminal.odds.simulate.flag.games', { games: USUAL_GAMES }))
  .option(...SEED)
  .option(...JSON_OUTPUT)
  .action(async (flags: BingoFlags & DeckFlags & { games?: string }) => {
    const game = await deckFromFlags(flags);
    const asked = pickOptions(questionOptions(), { ...flags, ...game });
    const { games = USUAL_GAMES } = flags;
    const request = unwrap(parseSimulation({ ...asked, games }));
    const seed = flags.seed ?? freshSeed();
    const steps = simulationSteps(request, seed);
    const simulation = withProgress(t('terminal.odds.simulate.playing'), request.games, steps);
    if (flags.json) return printJson({ ...request, seed, ...simulation });
    print(formatSimulation({ ...request, ...game }, simulation, oddsOf(request)));
    if (flags.seed === undefined)
      tell(t('terminal.odds.simulate.again', { flag: `--seed ${seed}` }));
  });
