import { freshSeed } from '../packages/rng/src/seed.ts';
import { emptyDatabase, startPostgres } from '../packages/server/tests/postgres.ts';
import { killAgainAndAgain } from '../tests/kills.ts';
import type { Measurement } from './table.ts';
import { PARLOUR } from './timing.ts';

const KILLS = 200;

/** Kills a busy server 200 times on each database. Any move that is lost or doubled throws. */
export async function measureKills(): Promise<Measurement[]> {
  const postgres = await startPostgres();
  try {
    const url = await emptyDatabase(postgres.url);
    return (await Promise.all([measureOn('SQLite', ''), measureOn('PostgreSQL', url)])).flat();
  } finally {
    postgres.remove();
  }
}

async function measureOn(name: string, url: string): Promise<Measurement[]> {
  const outcome = await killAgainAndAgain(PARLOUR, { url, kills: KILLS, seed: freshSeed() });
  return [
    {
      name: `${name}, ${KILLS} kills: stored once, of those acknowledged`,
      unit: 'moves',
      figure: outcome.kept,
      baseline: outcome.acknowledged,
      target: { on: 'ratio', bound: 'at least', limit: 1 },
    },
    {
      name: `${name}: stored already, of those that a kill left unanswered`,
      unit: 'moves',
      figure: outcome.storedUnanswered,
      baseline: outcome.cutOff,
    },
  ];
}
