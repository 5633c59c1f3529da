import { resolve } from 'node:path';

const port = process.env.PORT ?? '4317';

/** The built command's server, as Playwright starts it for a run. */
export const served = {
  command: `node ../tui/dist/parlour.js serve --port ${port}`,
  // Playwright empties this folder before each run.
  env: { PARLOUR_DATA: resolve('test-results/rooms'), DATABASE_URL: '', PARLOUR_URL: '' },
  url: `http://127.0.0.1:${port}`,
};
