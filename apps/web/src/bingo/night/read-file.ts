import { fail, ok, type Result } from '@parlour/engine';
import { MAX_NIGHT_BYTES } from '@parlour/engine/internal/night';
import { phrase, type Phrase } from '@parlour/messages';

export function readNightFile(file: File): Promise<Result<string>> {
  const tooLarge = phrase('night.file.too-large', { size: MAX_NIGHT_BYTES / 2 ** 20 });
  return readTextFile(file, MAX_NIGHT_BYTES, tooLarge);
}

export async function readTextFile(
  file: File,
  mostBytes: number,
  tooLarge: Phrase,
): Promise<Result<string>> {
  if (file.size > mostBytes) return fail('too-large', tooLarge);
  return Promise.all([file.arrayBuffer(), import('@parlour/engine/decode')]).then(
    ([bytes, { decodeText }]) => ok(decodeText(bytes)),
    (error: Error) => fail('unread', phrase('web.night.file-unread', { error })),
  );
}
