import { parseBingoConfig, type BingoConfig } from '@parlour/engine/bingo/config';
import { FORMATS } from '@parlour/engine/bingo/formats';
import { counted } from '@parlour/engine/words';
import { useState, type ReactNode } from 'react';
import { Button } from '../ui/button.tsx';
import { Field, FieldRow, Form } from '../ui/form.tsx';
import { Fold } from '../ui/panel.tsx';
import { PatternField } from './patterns/field.tsx';
import { FormatPicker } from './patterns/picker.tsx';

interface SettingsProps {
  config: BingoConfig;
  onChange: (config: BingoConfig) => void;
}

/** The folded choice of format, pattern and number of balls. */
export function Settings({ config, onChange }: SettingsProps): ReactNode {
  const [draft, setDraft] = useState<Omit<BingoConfig, 'balls'>>(config);
  const format = FORMATS[draft.format];
  return (
    <Fold
      title="Settings"
      value={`${FORMATS[config.format].title}, ${counted(config.balls, 'ball')}`}
    >
      <Form parse={({ balls }) => parseBingoConfig({ ...draft, balls })} onSubmit={onChange}>
        <FormatPicker value={format.id} onChange={(id) => setDraft({ format: id })} />
        <PatternField
          label="Play for"
          format={format}
          value={draft.pattern}
          onChange={(pattern) => setDraft({ format: format.id, pattern })}
          onClear={() => setDraft({ format: format.id })}
        />
        <FieldRow>
          <Field
            key={format.id}
            name="balls"
            label={`Balls to draw (1–${format.balls})`}
            inputMode="numeric"
            defaultValue={format.id === config.format ? config.balls : format.usualDraw}
          />
          <Button type="submit">Deal</Button>
        </FieldRow>
      </Form>
    </Fold>
  );
}
