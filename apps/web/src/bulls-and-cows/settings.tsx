import {
  nameVariant,
  parseBullsConfig,
  type BullsConfig,
} from '@parlour/engine/internal/bulls-and-cows';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Fold, Remark } from '../ui/panel.tsx';
import { RuleFields, Switch, withRules } from './rule-fields.tsx';
import { titleOf } from './title.ts';

interface SettingsProps {
  config: BullsConfig;
  onChange: (config: BullsConfig) => void;
}

/** The folded choice of rules and modes. */
export function Settings({ config, onChange }: SettingsProps): ReactNode {
  return (
    <Fold title="Settings" value={titleOf(nameVariant(config))}>
      <Form parse={(fields) => parseBullsConfig(withRules(fields))} onSubmit={onChange}>
        <RuleFields rules={config} />
        <fieldset aria-label="Modes">
          <Switch name="hard" on={config.hard} />
          <Switch name="devious" on={config.devious} />
        </fieldset>
        <Button type="submit">Play these rules</Button>
      </Form>
      <Remark>An unfinished round waits for you under its own rules.</Remark>
    </Fold>
  );
}
