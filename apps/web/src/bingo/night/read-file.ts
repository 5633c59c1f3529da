import { fail, ok, type Result } from '@parlour/engine';
import { MAX_NIGHT_BYTES } from '@parlour/engine/internal/night';
import { phrase } from '@parlour/messages';

export async function readNightFile(file: File): Promise<Result<string>> {
  if (file.size > MAX_NIGHT_BYTES) {
    return fail('too-large', phrase('night.file.too-large', { size: MAX_NIGHT_BYTES / 2 ** 20 }));
  }
  return Promise.all([file.arrayBuffer(), import('@parlour/engine/decode')]).then(
    ([bytes, { decodeText }]) => ok(decodeText(bytes)),
    (error: Error) => fail('unread', phrase('web.night.file-unread', { error })),
  );
}
