import { resolve } from 'node:path';
import envPaths from 'env-paths';

export function dataFolder(): string {
  return resolve(process.env.PARLOUR_DATA || envPaths('parlour', { suffix: '' }).data);
}
