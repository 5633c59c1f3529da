// The API for `npm run dev`, one port above Next, which passes it the requests for /api.
import { serve } from './serve.ts';

const { PORT = '3000', PARLOUR_DATA = 'node_modules/.cache/parlour', DATABASE_URL } = process.env;

await serve({
  host: '127.0.0.1',
  port: Number(PORT) + 1,
  dataFolder: PARLOUR_DATA,
  databaseUrl: DATABASE_URL,
});
