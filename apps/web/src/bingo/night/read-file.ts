import { fail, ok, type Result } from '@parlour/engine';
import { MAX_NIGHT_BYTES } from '@parlour/engine/internal/night';

export async function readNightFile(file: File): Promise<Result<string>> {
  if (file.size > MAX_NIGHT_BYTES) {
    return fail('too-large', `A night's file holds at most ${MAX_NIGHT_BYTES / 2 ** 20} MiB.`);
  }
  return Promise.all([file.arrayBuffer(), import('@parlour/engine/decode')]).then(
    ([bytes, { decodeText }]) => ok(decodeText(bytes)),
    (error: Error) => fail('unread', `The file could not be read (${error.message}).`),
  );
}
