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
    const databases = { SQLite: '', PostgreSQL: await emptyDatabase(postgres.url) };
    const rows: Measurement[] = [];
    for (const [name, url] of Object.entries(databases)) {
      const outcome = await killAgainAndAgain(PARLOUR, { url, kills: KILLS, seed: freshSeed() });
      const { acknowledged, kept, cutOff, storedUnanswered } = outcome;
      rows.push(
        {
          name: `${name}, ${KILLS} kills: stored once, of those acknowledged`,
          ...{ unit: 'moves', figure: kept, baseline: acknowledged },
          target: { on: 'ratio', bound: 'at least', limit: 1 },
        },
        {
          name: `${name}: stored already, of those that a kill left unanswered`,
          ...{ unit: 'moves', figure: storedUnanswered, baseline: cutOff },
        },
      );
    }
    return rows;
  } finally {
    postgres.remove();
  }
}
