/** Silence, with a title of an odd length in its tags. */
export function wave(seconds: number, title?: string) {
  function chunk(id: string, ...parts: (Buffer | string)[]) {
    const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
    const size = Buffer.from(new Uint32Array([body.length]).buffer);
    return Buffer.concat([Buffer.from(id), size, body]);
  }
  return chunk(
    'RIFF',
    'WAVE',
    chunk('fmt ', Buffer.from('01000100401f0000401f000001000800', 'hex')),
    title ? chunk('LIST', 'INFO', chunk('INAM', `${title}\0`)) : '',
    chunk('data', Buffer.alloc(8000 * seconds, 128)),
  );
}
