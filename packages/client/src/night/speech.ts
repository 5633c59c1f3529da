import { ballName, FORMATS, type FormatId } from '@parlour/engine/internal/bingo';
import type { Correction } from '@parlour/engine/internal/night';

export function spokenCorrection(format: FormatId, { was, ball }: Correction): string {
  const unmark = was ? ` Take off ${spokenCall(format, was)}` : '';
  return `Correction.${unmark}${ball ? ` Mark ${spokenCall(format, ball)}` : ''}`;
}

/** What a voice says for a ball. Its digits are repeated, since 13 and 30 sound alike in a hall. */
export function spokenCall(format: FormatId, ball: number, nickname?: string): string {
  const name = ballName(FORMATS[format], ball);
  if (nickname) return `${nickname}. ${name}.`;
  return ball < 10 ? `${name}.` : `${name}. ${[...String(ball)].join(', ')}.`;
}
