// A set of nicknames as text: on each line a ball, then its nickname. A ball alone has none.
import { fail, ok, parseWholeNumber, type Result } from '@parlour/engine';
import { parseLine, quoted } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import type { Nicknames } from './manner.ts';

export const NICKNAME_LIMITS = { balls: 90, length: 60, bytes: 100_000 } as const;

/** A ball, what people and spreadsheets put after it, and the rest without its empty cells. */
const LINE = /^[\s,;]*"?(\d+)(?:[.,]0+\b)?"?(?:\s*[.,;:=|)–—-]|\s|$)\s*(.*)$/;

export function formatNicknames(nicknames: Nicknames): string {
  const balls = Array.from({ length: NICKNAME_LIMITS.balls }, (_, index) => index + 1);
  return balls.map((ball) => `${ball} ${nicknames[ball] ?? ''}`.trim() + '\n').join('');
}

/** Reads such a file, or a spreadsheet's two columns. Lines before the first ball are a heading. */
export function parseNicknames(text: string): Result<Nicknames> {
  const nicknames: Record<number, string> = {};
  let hasBegun = false;
  for (const [index, line] of text.split(/\r\n|[\r\n]/).entries()) {
    hasBegun ||= LINE.test(line);
    if (!hasBegun || /^[\s,;"]*$/.test(line)) continue;
    const read = parseNickname(line);
    if (!read.ok) {
      return fail(
        read.problem.code,
        phrase('screen.voice.bad-line', { line: index + 1, cause: read.problem }),
      );
    }
    const [ball, nickname] = read.value;
    if ((nicknames[ball] ?? nickname) !== nickname) {
      return fail('repeated', phrase('screen.voice.ball-twice', { line: index + 1, ball }));
    }
    nicknames[ball] = nickname;
  }
  return hasBegun ? ok(nicknames) : fail('empty', phrase('screen.voice.no-nicknames'));
}

/** Reads one line: `22 Two swans`. */
export function parseNickname(line: string): Result<[ball: number, nickname: string]> {
  const [, digits, rest = ''] = LINE.exec(line) ?? [];
  if (!digits)
    return fail('no-ball', phrase('screen.voice.no-ball', { given: quoted(line.trim()) }));
  const ball = parseWholeNumber(digits, phrase('screen.voice.the-ball'), 1, NICKNAME_LIMITS.balls);
  if (!ball.ok) return ball;
  if (rest.includes('\uFFFD')) return fail('not-unicode', phrase('screen.voice.not-unicode'));
  const cell = rest.slice(0, rest.split('').findLastIndex((sign) => !/[\s,;]/.test(sign)) + 1);
  const unquoted = /^".*"$/.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell;
  const nickname = parseLine(unquoted, phrase('screen.voice.a-nickname'), NICKNAME_LIMITS.length);
  return nickname.ok ? ok([ball.value, nickname.value]) : nickname;
}
