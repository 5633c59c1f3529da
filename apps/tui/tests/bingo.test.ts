import { Bingo } from '@parlour/engine/bingo';
import { expect, test } from 'vitest';
import { json, parlour } from './parlour.ts';

test("the demonstration is the game of the seed's Bingo class", async () => {
  const bingo = new Bingo({ seed: 'a' });
  const drawn = bingo.drawNumbers();
  expect((await parlour('bingo --seed a')).stdout).toBe(
    `Winning numbers: ${drawn.join(' ')}\n${bingo}\nCorner game: no\nDiagonal game: no\nFull game: no\n`,
  );
  const wins = { corners: false, diagonals: false, full: false };
  expect(await json('bingo --seed a')).toEqual({
    ticket: bingo.board,
    drawn,
    wins,
    seed: 'a',
    format: 'lotto75',
  });
  expect((await parlour('bingo --balls 75')).stdout.match(/game: yes/g)).toHaveLength(3);
});

test("checking a seed's printed tickets finds its lottery's winners", async () => {
  const lottery = await json('bingo lottery --seed a --balls 45');
  const { stdout } = await parlour('bingo tickets --seed a --count 100 --json');
  const { tickets } = await json(`bingo check - --drawn ${lottery.drawn}`, stdout);
  const winners = tickets.flatMap(({ wins }, index) => (wins.corners ? [index + 1] : []));
  expect(winners.length).toBeGreaterThan(1);
  expect(lottery).toMatchObject({
    tickets: 100,
    winners: { corners: winners.length },
    serials: { corners: winners.slice(0, 20) },
  });
  expect((await parlour('bingo lottery --seed a --balls 45')).stdout).toContain(
    `Corner game: ${winners.length} winners (tickets ${winners[0]}, ${winners[1]}`,
  );
});

test('tickets are the same as text, CSV and JSON, and a made-up seed is told', async () => {
  const csv = await parlour('bingo tickets --count 2 --csv');
  const [, seed] = /--seed (\w+)/.exec(csv.stderr);
  const series = await json(`bingo tickets --count 2 --seed ${seed}`);
  expect(series).toMatchObject({
    format: 'lotto75',
    seed,
    tickets: [{ serial: 1 }, { serial: 2 }],
  });
  const numbers = series.tickets.map(({ serial, rows }) => [serial, ...rows.flat()]);
  const [header, ...lines] = csv.stdout.trimEnd().split('\n');
  expect(header).toMatch(/^serial,B1,I1,N1,G1,O1,B2,.*,O5$/);
  expect(lines).toEqual(numbers.map(String));
  const { stdout } = await parlour(`bingo tickets --count 2 --seed ${seed}`);
  expect(stdout.match(/\d+/g).map(Number)).toEqual(numbers.flat());
});
