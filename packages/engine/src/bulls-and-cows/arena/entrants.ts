import { phrase, type Words } from '@parlour/messages';
import { reasonOf } from '../../faults.ts';
import { fieldsOf, isObject } from '../../input.ts';
import { fail, ok, type Result } from '../../result.ts';
import type { Rules } from '../rules.ts';
import { formatReply, type Clue, type Code } from '../score.ts';

/** All that a bot is ever told. No clues begin a game. */
export interface BotQuestion {
  readonly rules: Rules;
  readonly clues: readonly Clue[];
}

/** A guess, alone or as a program would send it. */
export type BotAnswer = Code | { readonly guess: Code };

/** A player of Bulls and Cows. If it throws, it loses the game. */
export type Bot = (question: BotQuestion) => BotAnswer | Promise<BotAnswer>;

/** A bot of any kind, as the arena runs it. */
export interface Entrant {
  readonly name: string;
  /** What it gave as its guess, unchecked, or why it gave none. */
  ask(question: BotQuestion): Promise<Result<unknown>>;
  /** Called after it gave no guess, and after its last game. It may be asked again. */
  stop?(): Promise<void>;
}

export function enterFunction(name: string, bot: Bot): Entrant {
  return {
    name,
    async ask(question) {
      try {
        const answer = await bot(question);
        return ok(isObject(answer) ? fieldsOf(answer).guess : answer);
      } catch (error) {
        return fail('crashed', phrase('arena.threw', { cause: reasonOf(error) }));
      }
    },
  };
}

/** Enters what `solve` gives as its tree. A fault below the root loses the games that reach it. */
export function enterTree(name: string, tree: unknown, what: Words): Result<Entrant> {
  const { guess, next } = fieldsOf(tree);
  if (typeof guess !== 'string' || !isObject(next)) {
    return fail('not-a-strategy', phrase('arena.not-a-strategy', { what }));
  }
  const follow = (node: unknown, clue: Clue): unknown =>
    fieldsOf(fieldsOf(node).next)[formatReply(clue)];
  const answer = ({ clues }: BotQuestion): Result<unknown> => {
    const node = clues.reduce(follow, tree);
    return node ? ok(fieldsOf(node).guess) : fail('no-branch', phrase('arena.no-branch'));
  };
  return ok({ name, ask: (question) => Promise.resolve(answer(question)) });
}
