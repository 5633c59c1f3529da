import { isBlank, parseName, splitMove } from '../../input.ts';
import { fail, ok, type Result } from '../../result.ts';
import { quote } from '../../words.ts';
import { readReply } from '../clues.ts';
import { readCode, type Code } from '../code.ts';
import { GIVE_UP } from '../moves.ts';
import { parseNoteMove, type NoteMove } from '../notes.ts';
import type { Reply } from '../score.ts';

/** As text: `secret 1234`, `guess 1234`, `reply 1/2`, `correct 3 1/2`, a note or `give up`. */
export type DuelMove =
  | { readonly kind: 'secret' | 'guess'; readonly code: Code }
  | ReplyMove
  | CorrectMove
  | { readonly kind: 'give-up' }
  | NoteMove;

export interface ReplyMove {
  readonly kind: 'reply';
  readonly reply: Reply;
  /** If it ends the duel, it cannot be corrected. Version 1 showed the secret at once. */
  readonly isFinal: boolean;
}

export interface CorrectMove extends Omit<ReplyMove, 'kind'> {
  readonly kind: 'correct';
  /** Counted from 1. */
  readonly clue: number;
}

/** A duel's moves, with `join NAME`, `rematch` and `leave`. Notes stay on each player's device. */
export type MatchMove =
  | Exclude<DuelMove, NoteMove>
  | { readonly kind: 'join'; readonly name: string }
  | { readonly kind: 'rematch' | 'leave' };

export function parseDuelMove(text: string, version?: number): Result<DuelMove> {
  const [verb, rest] = splitMove(text);
  const isFinal = version === 1;
  switch (verb) {
    case 'secret':
    case 'guess':
      return ok({ kind: verb, code: readCode(rest) });
    case 'reply': {
      const reply = readReply(rest);
      return reply.ok ? ok({ kind: verb, reply: reply.value, isFinal }) : reply;
    }
    case 'correct': {
      const [clue, counts] = splitMove(rest);
      if (!/^[1-9]\d{0,8}$/.test(clue)) {
        return fail('no-such-clue', `${quote(clue)} is not a clue's number.`);
      }
      const reply = readReply(counts);
      return reply.ok ? ok({ kind: verb, clue: Number(clue), reply: reply.value, isFinal }) : reply;
    }
  }
  if (text === GIVE_UP) return ok({ kind: 'give-up' });
  const note = parseNoteMove(text);
  return note ? ok(note) : fail('unknown-move', `${quote(text)} is not a move in a duel.`);
}

export function parseMatchMove(text: string, version?: number): Result<MatchMove> {
  const [verb, rest] = splitMove(text);
  if (verb === 'join') {
    // Version 1 seated a player whose name could not be seen.
    const name = parseName(version === 1 && isBlank(rest) ? 'Player 2' : rest);
    return name.ok ? ok({ kind: verb, name: name.value }) : name;
  }
  if (text === 'rematch' || text === 'leave') return ok({ kind: text });
  const move = parseDuelMove(text);
  if (!move.ok) return move;
  return move.value.kind === 'note'
    ? fail('unknown-move', 'Notes stay on your own device.')
    : ok(move.value);
}
