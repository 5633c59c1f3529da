import { resolve } from 'node:path';
import envPaths from 'env-paths';

/** Where saved data lives: `PARLOUR_DATA`, or the platform's data folder. */
export function dataFolder(): string {
  return resolve(process.env.PARLOUR_DATA || envPaths('parlour', { suffix: '' }).data);
}
