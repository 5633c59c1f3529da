import type { Problem } from '@parlour/engine';
import {
  OPPONENTS,
  parseDuelConfig,
  type DuelConfig,
} from '@parlour/engine/internal/bulls-and-cows';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Choice, Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Fold, Remark } from '../../ui/panel.tsx';
import { RuleFields, Switch, withRules } from '../rule-fields.tsx';
import { titleOf } from '../title.ts';
import styles from './duel.module.css';

interface SettingsProps {
  config: DuelConfig;
  onChange: (config: DuelConfig) => void;
}

/** The choice of opponent in one tap, for before a duel begins. */
export function OpponentPicker({ config, onChange }: SettingsProps): ReactNode {
  const [problem, setProblem] = useState<Problem>();
  function pick(opponent: string): void {
    const picked = parseDuelConfig({ ...config, opponent });
    if (picked.ok) onChange(picked.value);
    else setProblem(picked.problem);
  }
  return (
    <div role="group" aria-label="Play against" className={styles.opponents}>
      {Object.keys(OPPONENTS).map((name) => (
        <Button key={name} aria-pressed={name === config.opponent} onClick={() => pick(name)}>
          {titleOf(name)}
        </Button>
      ))}
      {problem ? (
        <Notice>{problem.message}</Notice>
      ) : (
        <Remark>{OPPONENTS[config.opponent]}.</Remark>
      )}
    </div>
  );
}

/** The folded choice of opponent, rules and scoring. */
export function Settings({ config, onChange }: SettingsProps): ReactNode {
  const value = titleOf(config.opponent) + (config.paper ? ', on paper' : '');
  return (
    <Fold title="Settings" value={value}>
      <Form parse={(fields) => parseDuelConfig(withRules(fields))} onSubmit={onChange}>
        <fieldset aria-label="Opponent">
          {Object.entries(OPPONENTS).map(([name, detail]) => (
            <Choice
              key={name}
              type="radio"
              name="opponent"
              value={name}
              label={titleOf(name)}
              detail={detail}
              defaultChecked={name === config.opponent}
            />
          ))}
          <Switch name="paper" on={config.paper} />
          <Switch name="second" on={config.second} />
        </fieldset>
        <h2>Rules</h2>
        <RuleFields rules={config} />
        <Button type="submit">Play this duel</Button>
      </Form>
      <Remark>An unfinished duel waits for you under its own settings.</Remark>
    </Fold>
  );
}
