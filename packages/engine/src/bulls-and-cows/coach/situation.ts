import { fieldsOf, parseSwitch } from '../../input.ts';
import { all, type Result } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import { checkListable } from '../candidates.ts';
import { formatClue, parseClueLine } from '../clues.ts';
import { HARD_MODE, parseRules, ruleOptions } from '../rule-options.ts';
import type { Situation } from './coach.ts';

export function assistInvitation({ rules, hard, clues }: Situation): Invitation {
  const options = {
    ...ruleOptions(rules),
    ...(hard && { hard }),
    ...(clues.length > 0 && { clues: clues.map(formatClue).join(',') }),
  };
  return { path: ['bulls', 'assist'], options };
}

export function parseSituation(input: unknown): Result<Situation> {
  const { hard, clues } = fieldsOf(input);
  const rules = parseRules(input);
  if (!rules.ok) return rules;
  const line = typeof clues === 'string' ? clues : '';
  return (
    checkListable(rules.value) ??
    all({
      rules,
      hard: parseSwitch(hard, HARD_MODE.subject),
      clues: parseClueLine(rules.value, line),
    })
  );
}
