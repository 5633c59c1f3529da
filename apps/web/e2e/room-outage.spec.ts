import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { expect, type Locator, type Page } from '@playwright/test';
import { freePort } from '../../../tests/serving.ts';
import { restHand } from './accidents.ts';
import { called } from './night.ts';
import { auditThemes, join, lost, openRoom, test as base } from './rooms.ts';
import { button } from './table.ts';

interface OwnServer {
  origin: string;
  start: () => Promise<void>;
  stop: () => Promise<unknown>;
  signal: (name: NodeJS.Signals) => void;
}

/** A server beside the shared one, which a test may stop. */
const test = base.extend<{ server: OwnServer }>({
  server: async ({ request }, use, { outputDir }) => {
    const port = String(await freePort());
    const origin = `http://127.0.0.1:${port}`;
    let child: ChildProcess;
    async function start() {
      child = spawn(process.execPath, ['../tui/dist/parlour.js', 'serve', '--port', port], {
        env: { ...process.env, PARLOUR_DATA: outputDir, DATABASE_URL: '', PARLOUR_URL: '' },
        stdio: 'ignore',
      });
      await expect(() => request.get(`${origin}/api/health`)).toPass();
    }
    const stop = async () => child.kill('SIGKILL') && once(child, 'exit');
    await start();
    await use({ origin, start, stop, signal: (name) => child.kill(name) });
    await stop();
  },
});

const band = (page: Page) => page.locator('[data-lost] > div');

async function expectClear(page: Page, ...parts: Locator[]) {
  const { y, height } = (await band(page).boundingBox())!;
  for (const part of parts) {
    await expect(part).toBeInViewport();
    expect((await part.boundingBox())!.y).toBeGreaterThanOrEqual(y + height);
  }
}

test('presses made while the server is stopped or frozen land in order, or are named', async ({
  device,
  server,
}) => {
  test.slow();
  const small = { baseURL: server.origin, viewport: { width: 320, height: 568 } };
  const [host, anna] = [await device(small), await device(small)];
  const projector = await device({ baseURL: server.origin });
  const code = await openRoom(host);
  await join(anna, code, 'Anna');
  await projector.goto(`/room/${code}/projector`);
  const ways = host.getByRole('group', { name: 'Way of calling' }).getByRole('button');
  await ways.last().click();
  async function enter(...balls: number[]) {
    for (const ball of balls) {
      await host.getByLabel('Ball drawn').fill(String(ball));
      await host.keyboard.press('Enter');
    }
  }
  await enter(17);
  await called(projector, 1);

  await server.stop();
  await expect(lost(host)).toBeVisible();
  await enter(4, 8);
  await expect(band(host)).toContainText('Waiting for the server: Ball 4, Ball 8…');
  await button(anna, 'Bingo!').click();
  await expect(band(anna)).toContainText('Waiting for the server: Bingo!');
  await expect(lost(projector)).toBeVisible();
  await expectClear(host, button(host, 'Enter'));
  await expectClear(
    anna,
    button(anna, 'Checking…'),
    anna.getByRole('img', { name: /17$/ }).first(),
  );
  await expectClear(projector, projector.getByRole('status').getByRole('img'));
  await auditThemes(host);
  await server.start();
  for (const page of [host, anna, projector]) {
    expect(await called(page, 3)).toEqual([17, 4, 8]);
    await expect(band(page)).toBeHidden();
  }

  await server.stop();
  await enter(15, 16);
  await button(host, 'Cancel').click();
  await server.start();
  await expect(band(host)).toHaveText(
    'Ball 15 got no answer from the server, and may be missing. Ball 16 was not sent.',
  );
  await expectClear(host, button(host, 'Enter'));
  await restHand(host);
  await button(host, 'Dismiss').click();

  await ways.first().click();
  await button(host, 'Next ball').click();
  await button(host, 'Draw a ball').click();
  const drawn = await called(host, 4);
  for (const isFrozen of [false, true]) {
    if (isFrozen) server.signal('SIGSTOP');
    else await server.stop();
    await restHand(host);
    await button(host, 'Next ball').click();
    await button(host, 'Undo').click();
    await expect(band(host)).toContainText('Waiting for the server: Next ball, Undo…');
    if (isFrozen) server.signal('SIGCONT');
    else await server.start();
    await expect(band(host)).toBeHidden();
    expect(await called(host, 4)).toEqual(drawn);
  }
});
