import { FORMATS, parseBingoConfig, type BingoConfig } from '@parlour/engine/internal/bingo';
import { counted } from '@parlour/engine/internal/shared';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { FieldRow, Form } from '../ui/form.tsx';
import { Fold } from '../ui/panel.tsx';
import { BallsField, GameFields, type GameDraft } from './game-fields.tsx';

interface SettingsProps {
  config: BingoConfig;
  onChange: (config: BingoConfig) => void;
}

export function Settings({ config, onChange }: SettingsProps): ReactNode {
  const [draft, setDraft] = useState<GameDraft>(config);
  return (
    <Fold
      title="Settings"
      value={`${FORMATS[config.format].title}, ${counted(config.balls, 'ball')}`}
    >
      <Form parse={({ balls }) => parseBingoConfig({ ...draft, balls })} onSubmit={onChange}>
        <GameFields draft={draft} onChange={setDraft} />
        <FieldRow>
          <BallsField format={FORMATS[draft.format]} config={config} />
          <Button type="submit">Deal</Button>
        </FieldRow>
      </Form>
    </Fold>
  );
}
