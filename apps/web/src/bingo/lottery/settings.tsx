import {
  FIRST_JACKPOT_LIMIT,
  FORMATS,
  LOTTERY_OPTIONS,
  MAX_TICKETS,
  nameLottery,
  parseLotteryConfig,
  prizesOf,
  type LotteryConfig,
} from '@parlour/engine/internal/bingo';
import { formatNumber, pickOptions } from '@parlour/engine/internal/shared';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { Choice, Field, FieldRow, Form } from '../../ui/form.tsx';
import { Fold } from '../../ui/panel.tsx';
import { BallsField, GameFields } from '../game-fields.tsx';
import { PatternField } from '../patterns/field.tsx';

const DRAWS = [
  { kind: 'count', label: 'A number of balls' },
  { kind: 'until', label: 'Until someone wins' },
  { kind: 'preset', label: 'Bingo Loto', detail: 'Estonia’s prizes, with a jackpot' },
] as const;

interface SettingsProps {
  config: LotteryConfig;
  onDraw: (config: LotteryConfig) => void;
}

export function Settings({ config, onDraw }: SettingsProps): ReactNode {
  const [kind, setKind] = useState<(typeof DRAWS)[number]['kind']>(
    config.preset ? 'preset' : config.until === undefined ? 'count' : 'until',
  );
  const [draft, setDraft] = useState<Pick<LotteryConfig, 'format' | 'pattern' | 'until'>>({
    format: config.format,
    pattern: config.pattern,
    until: config.until,
  });
  const format = FORMATS[draft.format];
  const until = draft.until ?? prizesOf(draft).at(-1)!.pattern.id;
  const chosen = {
    count: { ...draft, until: undefined },
    until: { ...draft, until },
    preset: { preset: 'bingo-loto' },
  }[kind];
  return (
    <Form
      parse={(fields) => parseLotteryConfig({ ...chosen, ...pickOptions(LOTTERY_OPTIONS, fields) })}
      onSubmit={onDraw}
    >
      <FieldRow>
        <Field
          name="tickets"
          label={`Tickets (up to ${formatNumber(MAX_TICKETS)})`}
          inputMode="numeric"
          defaultValue={formatNumber(config.tickets)}
        />
        <Button type="submit" tone="primary">
          Draw
        </Button>
      </FieldRow>
      <Fold title="Settings" value={nameLottery(config)}>
        <fieldset aria-label="The draw">
          {DRAWS.map(({ kind: value, ...words }) => (
            <Choice
              key={value}
              type="radio"
              name="draw"
              {...words}
              checked={value === kind}
              onChange={() => setKind(value)}
            />
          ))}
        </fieldset>
        {kind === 'preset' ? (
          <Field
            name="jackpotLimit"
            label="Jackpot for a full ticket by ball"
            inputMode="numeric"
            defaultValue={config.jackpotLimit ?? FIRST_JACKPOT_LIMIT}
          />
        ) : (
          <GameFields draft={draft} onChange={setDraft} />
        )}
        {kind === 'until' && (
          <PatternField
            label="Stop at the first"
            format={format}
            value={until}
            onChange={(id) => setDraft({ ...draft, until: id })}
          />
        )}
        {kind === 'count' && <BallsField format={format} config={config} />}
        <Button type="submit">Draw with these settings</Button>
      </Fold>
    </Form>
  );
}
