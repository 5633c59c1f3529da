import { phrase } from '@parlour/messages';
import { checkReply, parseClue } from '../../bulls-and-cows/clues.ts';
import { parseGuess } from '../../bulls-and-cows/code.ts';
import { RULE_OPTIONS } from '../../bulls-and-cows/rule-options.ts';
import { RULE_SETS, rulesOf, type Rules, type RuleSetName } from '../../bulls-and-cows/rules.ts';
import type { Clue, Reply } from '../../bulls-and-cows/score.ts';
import { fieldsOf } from '../../input.ts';
import { parseOptions, type Given } from '../../options.ts';
import { errorOf, ok, unwrap, type Result } from '../../result.ts';
import { attempt, countOf, listOf, parseWith, refuse, textOf } from './arguments.ts';

/** Named rules, or a length, symbols and repeats. What is left out comes from `classic`. */
export type RuleOptions = Given<Rules> & { readonly rules?: string | undefined };

/** Rules, or their name. */
export type GivenRules = Rules | RuleSetName;

/** Clues, each as an object or as text such as `1234=1/2`. */
export type GivenClues = readonly (Clue | string)[];

const NAMED: readonly unknown[] = Object.values(RULE_SETS);

/** Reads the name of some rules, or options. */
export function parseRules(options?: RuleOptions | string): Result<Rules> {
  const given = typeof options === 'string' ? { rules: options } : options;
  return parseWith((input) => parseOptions(RULE_OPTIONS, input), given);
}

/** Accepts a name, rule options, or a whole config that holds the rules among other settings. */
export function rulesFrom(input: unknown): Rules {
  if (NAMED.includes(input)) return input as Rules;
  if (input === undefined) refuse(phrase('argument.rules'), phrase('argument.wanted.rules'), input);
  const { length, symbols, repeats } = fieldsOf(input);
  const isWhole = length !== undefined && symbols !== undefined && repeats !== undefined;
  return unwrap(parseRules(isWhole ? rulesOf(input as Rules) : (input as RuleOptions)));
}

/** The counts of a reply or a clue. */
export function replyFrom(input: unknown): Reply {
  const { bulls, cows } = fieldsOf(input);
  if (bulls === undefined) refuse(phrase('argument.reply'), phrase('argument.wanted.reply'), input);
  return {
    bulls: countOf(bulls, phrase('argument.bulls'), 0, 10),
    cows: countOf(cows, phrase('argument.cows'), 0, 10),
  };
}

/** The clues that an argument stands for, each of which must be possible under the rules. */
export function cluesFrom(rules: Rules, input: unknown): Clue[] {
  return listOf(input, phrase('argument.clues')).map((given, index) => {
    const clue = attempt(() => {
      if (typeof given === 'string') return parseClue(rules, given);
      const guess = unwrap(
        parseGuess(rules, textOf(fieldsOf(given).guess, phrase('argument.the-guess'))),
      );
      return ok({ guess, ...unwrap(checkReply(rules, replyFrom(given))) });
    });
    if (clue.ok) return clue.value;
    const why = phrase('argument.bad-clue', { number: index + 1, cause: clue.problem });
    throw errorOf(clue.problem.code, why);
  });
}
