import { unwrap } from '@parlour/engine';
import { markLinkedCard, parseCardLink } from '@parlour/engine/internal/bingo';
import { expect, test, vi } from 'vitest';
import { json, parlour } from './parlour.ts';

const TICKETS = 'bingo tickets --count 2 --from 9 --seed fair';

test.each(['--format uk90', '--deck capitals --size 3 --free'])(
  'with %s, each link opens its card, as text, CSV and JSON',
  async (game) => {
    const command = `${TICKETS} ${game} --links example.org/parlour/`;
    const [{ tickets }, text, csv] = await Promise.all([
      json(command),
      parlour(command),
      parlour(`${command} --csv`),
    ]);
    const [nine, ten] = tickets.map(({ link }) => link);
    expect(nine).toMatch(/^https:\/\/example.org\/parlour\/bingo\/card\?check=/);
    expect(text.stdout).toBe(`Card 9\t${nine}\nCard 10\t${ten}\n`);
    expect(csv.stdout).toBe(`serial,link\n9,"${nine}"\n10,"${ten}"\n`);
    const { rows } = markLinkedCard(unwrap(parseCardLink(ten)), []);
    expect(rows.map((row) => row.map((cell) => cell.face ?? cell.number))).toEqual(tickets[1].rows);
  },
);

test('links that could not open are refused', async () => {
  vi.stubEnv('PARLOUR_URL', '');
  const causes = {
    [`${TICKETS} --links`]: 'Links need the address',
    [`${TICKETS} --links ftp://example.org`]: 'ftp://example.org',
    'bingo tickets --count 2 --from 10000 --links example.org': '10,000',
  };
  for (const [command, cause] of Object.entries(causes)) {
    expect(await parlour(command)).toMatchObject({
      stdout: '',
      stderr: expect.stringContaining(cause),
    });
  }
});
