import { parseSecret, type Code } from '@parlour/engine/bulls-and-cows/code';
import { describeRules, type Rules } from '@parlour/engine/bulls-and-cows/rules';
import { fail, type Result } from '@parlour/engine/result';

/** Reads a secret that was typed unseen. The usual messages would give its digits away. */
export function parseHiddenSecret(rules: Rules, text: string): Result<Code> {
  const secret = parseSecret(rules, text);
  if (secret.ok) return secret;
  return fail(secret.problem.code, `A secret is ${describeRules(rules)}; type it again.`);
}
