import { choiceOf, rulesAcross, useColours } from '@parlour/client/internal/bulls-and-cows';
import {
  RULE_SETS,
  ruleSetName,
  type Rules,
  type RuleSetName,
} from '@parlour/engine/internal/bulls-and-cows';
import { t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Segments } from '../ui/segments.tsx';

interface RulePickerProps {
  /** `classic` stands for digits and `pegs` for colours, whatever the rules. */
  names: readonly RuleSetName[];
  rules: Rules;
  onChange?: (name: RuleSetName) => void;
}

/** A quick choice between digits, colours, and words of either length. */
export function RulePicker({ names, rules, onChange }: RulePickerProps): ReactNode {
  const [colours, choose] = useColours(rules);
  const value = rules.words ? ruleSetName(rules) : colours ? 'pegs' : 'classic';
  const describe = (name: RuleSetName): string =>
    'words' in RULE_SETS[name]
      ? t('web.words.letters', { length: RULE_SETS[name].length })
      : name === 'pegs'
        ? t('screen.colours.colours')
        : t('screen.colours.digits');
  function pick(name: RuleSetName): void {
    if ('words' in RULE_SETS[name] || rulesAcross(rules, name === 'pegs')) onChange?.(name);
    else choose(choiceOf(name === 'pegs'));
  }
  return (
    // A clicked button that took the focus would be pressed again by Enter.
    <div onMouseDown={(event) => event.preventDefault()}>
      <Segments
        label={t('web.words.secret')}
        options={names}
        value={value}
        name={describe}
        onChange={(name) => name !== value && pick(name)}
      />
    </div>
  );
}

/** The choice of digits or colours where the rules are settled, if both leave them as they are. */
export function PiecePicker({ rules }: { rules: Rules }): ReactNode {
  if (rulesAcross(rules, true) || rulesAcross(rules, false)) return null;
  return <RulePicker names={['classic', 'pegs']} rules={rules} />;
}
