import { resolve } from 'node:path';
import { mergeConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import shared from '../../scripts/vitest.config.ts';

const opensEveryScreen = ({ moduleId }) => /e2e\/(accidents|pseudo)\./.test(moduleId);

/** Vitest takes a short file for a quick one, and would leave the two longest to run last, alone. */
class LongestFirst extends BaseSequencer {
  async sort(files) {
    const sorted = await super.sort(files);
    return sorted.sort((one, other) => opensEveryScreen(other) - opensEveryScreen(one));
  }
}

export default mergeConfig(shared, {
  test: {
    // A test that names no data folder must still keep out of the developer's own.
    env: { PARLOUR_DATA: resolve('node_modules/.cache/data') },
    sequence: { sequencer: LongestFirst },
  },
});
