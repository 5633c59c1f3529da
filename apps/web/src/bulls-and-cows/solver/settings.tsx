import {
  describeRules,
  formatClue,
  HARD_MODE,
  RULE_OPTIONS,
  RULE_SETS,
  ruleSetName,
} from '@parlour/engine/internal/bulls-and-cows';
import { parseComparison, type Comparison } from '@parlour/engine/internal/solver';
import { useState, type ReactNode } from 'react';
import { CUSTOM, OptionFields, settingsOf } from '../../play/option-fields.tsx';
import { Button } from '../../ui/button.tsx';
import { Field, FieldRow, Form, Select } from '../../ui/form.tsx';
import { Fold, Remark } from '../../ui/panel.tsx';
import { titleOf } from '../../ui/title.ts';
import styles from './columns.module.css';

interface SettingsProps {
  comparison: Comparison;
  onChange: (comparison: Comparison) => void;
}

export function Settings({ comparison, onChange }: SettingsProps): ReactNode {
  return (
    <Fold title="Rules and clues" value={titleOf(ruleSetName(comparison.rules) ?? CUSTOM)}>
      <SettingsForm key={JSON.stringify(comparison)} comparison={comparison} onChange={onChange} />
    </Fold>
  );
}

function SettingsForm({ comparison, onChange }: SettingsProps): ReactNode {
  const { rules, maxGuesses, clues } = comparison;
  const { length, symbols, repeats } = RULE_OPTIONS;
  const [chosen, setChosen] = useState<string>(ruleSetName(rules) ?? CUSTOM);
  return (
    <Form parse={(fields) => parseComparison(settingsOf(RULE_OPTIONS, fields))} onSubmit={onChange}>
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
            <OptionFields options={{ length, symbols, repeats }} config={rules} />
          )}
          <OptionFields options={{ hard: HARD_MODE }} config={comparison} />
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
              name="maxGuesses"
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
