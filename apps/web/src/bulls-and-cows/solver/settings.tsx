import { formatClue } from '@parlour/engine/bulls-and-cows/clues';
import {
  describeRules,
  RULE_LIMITS,
  RULE_SETS,
  ruleSetName,
} from '@parlour/engine/bulls-and-cows/rules';
import { parseComparison, type Comparison } from '@parlour/engine/bulls-and-cows/solver/comparison';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Choice, Field, FieldRow, Form, Select } from '../../ui/form.tsx';
import { Fold, Remark } from '../../ui/panel.tsx';
import styles from './columns.module.css';
import { titleOf } from './standings.ts';

const CUSTOM = 'custom';

interface SettingsProps {
  comparison: Comparison;
  onChange: (comparison: Comparison) => void;
}

/** The folded choice of what to solve. */
export function Settings({ comparison, onChange }: SettingsProps): ReactNode {
  return (
    <Fold title="Rules and clues" value={titleOf(ruleSetName(comparison.rules) ?? CUSTOM)}>
      <SettingsForm key={JSON.stringify(comparison)} comparison={comparison} onChange={onChange} />
    </Fold>
  );
}

function SettingsForm({ comparison, onChange }: SettingsProps): ReactNode {
  const { rules, hard, maxGuesses, clues } = comparison;
  const [chosen, setChosen] = useState<string>(ruleSetName(rules) ?? CUSTOM);
  return (
    <Form
      parse={({ rules: name, ...rest }) =>
        parseComparison(name === CUSTOM ? rest : { ...rest, rules: name })
      }
      onSubmit={onChange}
    >
      <div className={styles.columns}>
        <div>
          <Select
            name="rules"
            label="Rule set"
            value={chosen}
            onChange={({ target }) => setChosen(target.value)}
          >
            {Object.entries(RULE_SETS).map(([name, rules]) => (
              <option key={name} value={name}>
                {titleOf(name)}: {describeRules(rules)}
              </option>
            ))}
            <option value={CUSTOM}>Custom</option>
          </Select>
          {chosen === CUSTOM && (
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
              <Choice
                type="checkbox"
                name="repeats"
                value="true"
                label="Allow repeats"
                defaultChecked={rules.repeats}
              />
            </>
          )}
          <Choice
            type="checkbox"
            name="hard"
            value="true"
            label="Hard mode"
            detail="Every guess must fit the clues"
            defaultChecked={hard}
          />
        </div>
        <div>
          <Field
            name="clues"
            label="Clues so far"
            placeholder="None"
            defaultValue={clues.map(formatClue).join(' ')}
          />
          <Remark>Write each as guess=bulls/cows, like 1234=0/2 3456=1/1.</Remark>
          <FieldRow>
            <Field
              name="max-guesses"
              label="Cap on guesses"
              placeholder="None"
              inputMode="numeric"
              defaultValue={maxGuesses}
            />
            <Button type="submit" tone="primary">
              Solve
            </Button>
          </FieldRow>
        </div>
      </div>
    </Form>
  );
}
