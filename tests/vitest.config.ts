import { mergeConfig } from 'vitest/config';
import shared from '../scripts/vitest.config.ts';

// Each file sets up the environment of the programs that it starts.
export default mergeConfig(shared, { test: { isolate: true } });
