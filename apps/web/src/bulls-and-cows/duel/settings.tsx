import type { Problem } from '@parlour/engine';
import {
  DUEL_OPTIONS,
  OPPONENTS,
  parseDuelConfig,
  type DuelConfig,
} from '@parlour/engine/internal/bulls-and-cows';
import { useState, type ReactNode } from 'react';
import { OptionFields, settingsOf } from '../../play/option-fields.tsx';
import { Button } from '../../ui/button.tsx';
import { Form } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Fold, Remark } from '../../ui/panel.tsx';
import { titleOf } from '../../ui/title.ts';
import styles from './duel.module.css';

interface SettingsProps {
  config: DuelConfig;
  onChange: (config: DuelConfig) => void;
}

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

export function Settings({ config, onChange }: SettingsProps): ReactNode {
  const { opponent, paper, second, ...others } = DUEL_OPTIONS;
  const value = titleOf(config.opponent) + (config.paper ? ', on paper' : '');
  return (
    <Fold title="Settings" value={value}>
      <Form
        parse={(fields) => parseDuelConfig(settingsOf(DUEL_OPTIONS, fields))}
        onSubmit={onChange}
      >
        <OptionFields options={{ opponent, paper, second }} config={config} />
        <h2>Rules</h2>
        <OptionFields options={others} config={config} />
        <Button type="submit">Play this duel</Button>
      </Form>
      <Remark>An unfinished duel waits for you under its own settings.</Remark>
    </Fold>
  );
}
