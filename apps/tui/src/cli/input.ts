import { createReadStream } from 'node:fs';
import { errorOf, printable } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { causeOf } from './system-error.ts';

const MEBIBYTE = 1024 * 1024;
const LONGEST_LINE = 1_000_000;

/** Reads a text file, or stdin for `-`, and stops reading as soon as it passes `maxBytes`. */
export async function readText(file: string, maxBytes: number): Promise<string> {
  const bytes = await readBytes(file, maxBytes);
  return (await import('@parlour/engine/decode')).decodeText(bytes);
}

/** As {@link readText}, for a file that may not be text. Its start may tell how large it may be. */
export async function readBytes(
  file: string,
  limitOf: number | ((start: Uint8Array) => number),
): Promise<Buffer> {
  const name = file === '-' ? phrase('terminal.cli.the-input') : `"${printable(file)}"`;
  const chunks: Buffer[] = [];
  let [bytes, maxBytes] = [0, typeof limitOf === 'number' ? limitOf : Infinity];
  try {
    const stream: AsyncIterable<Buffer> = file === '-' ? process.stdin : createReadStream(file);
    for await (const chunk of stream) {
      if (bytes === 0 && typeof limitOf !== 'number') maxBytes = limitOf(chunk);
      bytes += chunk.length;
      if (bytes > maxBytes) break;
      chunks.push(chunk);
    }
  } catch (error) {
    const why = phrase('terminal.cli.unreadable', { name, cause: causeOf(error) });
    throw errorOf('unreadable', why);
  }
  if (bytes > maxBytes) {
    const limit = maxBytes % MEBIBYTE === 0 ? `${maxBytes / MEBIBYTE} MiB` : `${maxBytes / 1e6} MB`;
    const why = phrase('terminal.cli.too-large', { name, limit });
    throw errorOf('too-large', why);
  }
  return Buffer.concat(chunks);
}

/** The lines of stdin as they arrive. Unlike `readline`, this refuses a line that never ends. */
export async function* readLines(): AsyncGenerator<string, undefined> {
  let unfinished = '';
  for await (const chunk of process.stdin.setEncoding('utf8') as AsyncIterable<string>) {
    const lines = (unfinished + chunk).split('\n');
    unfinished = lines.pop()!;
    yield* lines;
    if (unfinished.length > LONGEST_LINE) {
      const why = phrase('terminal.cli.long-line', { most: LONGEST_LINE });
      throw errorOf('too-large', why);
    }
  }
  if (unfinished !== '') yield unfinished;
}

/** Shows a prompt, and gives the line typed at the terminal, or nothing at the end of input or `signal`. */
export async function readTyped(
  prompt: () => void,
  isHidden: boolean,
  signal?: AbortSignal,
): Promise<string | undefined> {
  if (process.stdin.readableEnded) return undefined;
  const { createInterface } = await import('node:readline');
  // In charge of the terminal but with no output, `readline` echoes nothing.
  const reader = createInterface({ input: process.stdin, terminal: isHidden, signal });
  prompt();
  return new Promise((resolve) => {
    reader.once('line', (line) => {
      resolve(line);
      reader.close();
    });
    reader.once('close', () => resolve(undefined));
    reader.once('SIGINT', () => process.exit(130));
  });
}
