// A set of nicknames as text: on each line a ball, then its nickname. A ball alone has none.
import { fail, ok, parseWholeNumber, type Result } from '@parlour/engine';
import { parseLine, quoted } from '@parlour/engine/internal/shared';
import { phrase } from '@parlour/messages';
import { dsvFormat } from 'd3-dsv';
import type { Nicknames } from './manner.ts';

export const NICKNAME_LIMITS = { balls: 90, length: 60, bytes: 100_000 } as const;

/** A ball with or without its letter, what people and spreadsheets put after it, and the rest. */
const LINE = /^[\s,;]*"?(?:[BINGO][ -]?)?(\d+)(?:[.,]0+\b)?"?(\s*[.,;:=|)–—-] *|\t|\s+|$)(.*)$/;

/** A ball that has no nickname is listed only if the host took its traditional one away. */
export function formatNicknames(nicknames: Nicknames): string {
  const lines = Object.entries(nicknames).map(([ball, nickname]) => `${ball} ${nickname}`.trim());
  return `${lines.join('\n')}\n`;
}

/** Reads such a file, or a spreadsheet's first two columns. Lines before the first ball are a heading. */
export function parseNicknames(text: string): Result<Nicknames> {
  const nicknames: Record<number, string> = {};
  let hasBegun = false;
  for (const [index, line] of text.split(/\r\n|[\r\n]/).entries()) {
    // A first word with a digit was meant for a ball, however it is mistyped.
    hasBegun ||= /^[\s,;]*(?:[BINGO] )?[^\s,;]*\p{N}/u.test(line);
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
  const [, digits, gap = '', rest = ''] =
    LINE.exec(line.replace(/[０-９]/g, (digit) => digit.normalize('NFKC'))) ?? [];
  if (!digits)
    return fail('no-ball', phrase('screen.voice.no-ball', { given: quoted(line.trim()) }));
  const ball = parseWholeNumber(digits, phrase('screen.voice.the-ball'), 1, NICKNAME_LIMITS.balls);
  if (!ball.ok) return ball;
  if (rest.includes('\uFFFD')) return fail('not-unicode', phrase('screen.voice.not-unicode'));
  // A person leaves a space after a comma, and a spreadsheet does not.
  const cell = /^[,;\t]$/.test(gap) ? (dsvFormat(gap).parseRows(rest)[0]?.[0] ?? '') : rest;
  const nickname = parseLine(cell, phrase('screen.voice.a-nickname'), NICKNAME_LIMITS.length);
  return nickname.ok ? ok([ball.value, nickname.value]) : nickname;
}
