// For `npm run dev`: one port above Next, which passes on the requests for /api and /fonts.
import { serve } from './serve.ts';

const { PORT = '3000', PARLOUR_DATA = 'node_modules/.cache/parlour', DATABASE_URL } = process.env;

await serve({
  host: '127.0.0.1',
  port: Number(PORT) + 1,
  siteFolders: ['../print/public'],
  dataFolder: PARLOUR_DATA,
  databaseUrl: DATABASE_URL,
});
