import {
  describeRules,
  RULE_LIMITS,
  RULE_SETS,
  ruleSetName,
  SWITCHES,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import { useState, type ReactNode } from 'react';
import { Choice, Field, FieldRow } from '../ui/form.tsx';
import { titleOf } from './title.ts';

/** The names under which rules appear in an address. */
export const RULE_NAMES = ['rules', 'length', 'symbols', 'repeats'];

/** The choice that stands for rules of one's own. */
export const CUSTOM = 'custom';

const CHOICES = [
  ...Object.entries(RULE_SETS).map(([name, rules]) => ({ name, detail: describeRules(rules) })),
  { name: CUSTOM, detail: 'Your own length and digits' },
];

/** The choice of rules in a form. Pass the form's fields through {@link withRules}. */
export function RuleFields({ rules }: { rules: Rules }): ReactNode {
  const [chosen, setChosen] = useState<string>(ruleSetName(rules) ?? CUSTOM);
  return (
    <>
      <fieldset aria-label="Rules">
        {CHOICES.map(({ name, detail }) => (
          <Choice
            key={name}
            type="radio"
            name="rules"
            value={name}
            label={titleOf(name)}
            detail={detail}
            checked={name === chosen}
            onChange={() => setChosen(name)}
          />
        ))}
      </fieldset>
      {chosen === CUSTOM && <CustomFields rules={rules} />}
    </>
  );
}

/** The length, symbols and repeats of a custom rule set. */
export function CustomFields({ rules }: { rules: Rules }): ReactNode {
  return (
    <>
      <FieldRow>
        {(['length', 'symbols'] as const).map((name) => (
          <Field
            key={name}
            name={name}
            label={`${titleOf(name)} (${RULE_LIMITS[name].join('–')})`}
            inputMode="numeric"
            defaultValue={rules[name]}
          />
        ))}
      </FieldRow>
      <Switch name="repeats" on={rules.repeats} />
    </>
  );
}

/** The fields of a form that holds {@link RuleFields}, as the engine's parsers take them. */
export function withRules({ rules, ...others }: Record<string, unknown>): object {
  return rules === CUSTOM ? others : { rules, ...others };
}

interface SwitchProps {
  name: keyof typeof SWITCHES;
  on: boolean | undefined;
}

/** A tick box for one of the engine's yes-or-no settings. */
export function Switch({ name, on }: SwitchProps): ReactNode {
  const { label, on: detail } = SWITCHES[name];
  return <Choice type="checkbox" value="true" defaultChecked={on} {...{ name, label, detail }} />;
}
