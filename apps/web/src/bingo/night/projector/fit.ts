import type { CSSProperties } from 'react';

/** Sets `--fit`, which shrinks text to the area that `room` characters take at full size. */
export function fit(text: string, room: number, most: number = 1): CSSProperties {
  return { '--fit': Math.min(most, Math.sqrt(room / text.length)) } as CSSProperties;
}
