import {
  nameVariant,
  parseBullsConfig,
  type BullsConfig,
} from '@parlour/engine/bulls-and-cows/config';
import type { ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Fold, Remark } from '../ui/panel.tsx';
import { capitalise, RuleFields, Switch, withRules } from './rule-fields.tsx';

interface SettingsProps {
  config: BullsConfig;
  onChange: (config: BullsConfig) => void;
}

/** The folded choice of rules and modes. */
export function Settings({ config, onChange }: SettingsProps): ReactNode {
  return (
    <Fold title="Settings" value={capitalise(nameVariant(config))}>
      <Form parse={(fields) => parseBullsConfig(withRules(fields))} onSubmit={onChange}>
        <RuleFields rules={config} />
        <fieldset aria-label="Modes">
          <Switch
            name="hard"
            label="Hard mode"
            detail="Every guess must fit the clues"
            on={config.hard}
          />
          <Switch
            name="devious"
            label="Devious opponent"
            detail="Picks no secret, keeps the hardest alive, and never lies"
            on={config.devious}
          />
        </fieldset>
        <Button type="submit">Play these rules</Button>
      </Form>
      <Remark>An unfinished round waits for you under its own rules.</Remark>
    </Fold>
  );
}
