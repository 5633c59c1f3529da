import {
  describeRules,
  parseRules,
  RULE_LIMITS,
  RULE_SETS,
  ruleSetName,
  type Rules,
} from '@parlour/engine/bulls-and-cows/rules';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Choice, Field, FieldRow, Form } from '../ui/form.tsx';
import { Fold, Remark } from '../ui/panel.tsx';

const CUSTOM = 'custom';

const CHOICES = [
  ...Object.entries(RULE_SETS).map(([name, rules]) => ({ name, detail: describeRules(rules) })),
  { name: CUSTOM, detail: 'Your own length and digits' },
];

interface SettingsProps {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

/** The folded choice of rules. */
export function Settings({ rules, onChange }: SettingsProps): ReactNode {
  const current = ruleSetName(rules) ?? CUSTOM;
  const [chosen, setChosen] = useState<string>(current);
  return (
    <Fold title="Settings" value={capitalise(current)}>
      <Form
        parse={({ rules: name, ...custom }) =>
          parseRules(name === CUSTOM ? custom : { rules: name })
        }
        onSubmit={onChange}
      >
        <fieldset aria-label="Rules">
          {CHOICES.map(({ name, detail }) => (
            <Choice
              key={name}
              type="radio"
              name="rules"
              value={name}
              label={capitalise(name)}
              detail={detail}
              checked={name === chosen}
              onChange={() => setChosen(name)}
            />
          ))}
        </fieldset>
        {chosen === CUSTOM && <CustomFields rules={rules} />}
        <Button type="submit">Play these rules</Button>
      </Form>
      <Remark>An unfinished round waits for you under its own rules.</Remark>
    </Fold>
  );
}

function CustomFields({ rules }: { rules: Rules }): ReactNode {
  return (
    <>
      <FieldRow>
        {(['length', 'symbols'] as const).map((name) => (
          <Field
            key={name}
            name={name}
            label={`${capitalise(name)} (${RULE_LIMITS[name].join('–')})`}
            inputMode="numeric"
            defaultValue={rules[name]}
          />
        ))}
      </FieldRow>
      <Choice
        type="checkbox"
        name="repeats"
        value="true"
        label="Allow repeats"
        defaultChecked={rules.repeats}
      />
    </>
  );
}

function capitalise(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
