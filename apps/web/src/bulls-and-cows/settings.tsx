import {
  nameVariant,
  parseBullsConfig,
  ROUND_OPTIONS,
  type BullsConfig,
} from '@parlour/engine/internal/bulls-and-cows';
import type { ReactNode } from 'react';
import { OptionFields, settingsOf } from '../play/option-fields.tsx';
import { Button } from '../ui/button.tsx';
import { Form } from '../ui/form.tsx';
import { Fold, Remark } from '../ui/panel.tsx';
import { titleOf } from '../ui/title.ts';

interface SettingsProps {
  config: BullsConfig;
  onChange: (config: BullsConfig) => void;
}

export function Settings({ config, onChange }: SettingsProps): ReactNode {
  return (
    <Fold title="Settings" value={titleOf(nameVariant(config))}>
      <Form
        parse={(fields) => parseBullsConfig(settingsOf(ROUND_OPTIONS, fields))}
        onSubmit={onChange}
      >
        <OptionFields options={ROUND_OPTIONS} config={config} />
        <Button type="submit">Play these rules</Button>
      </Form>
      <Remark>An unfinished round waits for you under its own rules.</Remark>
    </Fold>
  );
}
