// `npm run -s stream [SEED] [LABEL]`: writes a stream's bytes to stdout for a statistical battery,
// until the reader leaves or ChaCha20's counter runs out at 256 GiB.
import { openStream } from '../packages/rng/src/stream.ts';

const WORDS_PER_WRITE = 262_144;

const [seed = 'parlour', label = 'draw'] = process.argv.slice(2);
const stream = openStream(seed, label);

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit();
});

for (let offset = 0; ; offset += WORDS_PER_WRITE) {
  const words = stream.wordsAt(offset, WORDS_PER_WRITE);
  await new Promise((written) => process.stdout.write(new Uint8Array(words.buffer), written));
}
