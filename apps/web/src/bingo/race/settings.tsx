import { useDraft } from '@parlour/client/internal/screens';
import { fieldsOf } from '@parlour/engine';
import {
  changeRace,
  formatOf,
  parseRaceConfig,
  RACE_OPTIONS,
  type DeckGame,
  type RaceConfig,
} from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Fold, Remark } from '../../ui/panel.tsx';
import { Segments } from '../../ui/segments.tsx';
import { PatternField } from '../patterns/field.tsx';
import { FormatPicker } from '../patterns/picker.tsx';
import type { NamedDeck } from './address.ts';

const DeckField = lazy(async () => ({ default: (await import('../decks/field.tsx')).DeckField }));

interface Draft {
  readonly config: RaceConfig;
  /** Names the deck that was chosen. */
  readonly query?: string | undefined;
}

interface SettingsProps {
  config: RaceConfig;
  onDeal: (config: RaceConfig, named: NamedDeck | undefined) => void;
}

export function Settings({ config: dealt, onDeal }: SettingsProps): ReactNode {
  const [wasOpened, setOpened] = useState(false);
  const [draft, keep] = useDraft<Draft | undefined>(
    'bingo/race',
    undefined,
    (stored) => parseRaceConfig(fieldsOf(stored).config ?? '').ok,
  );
  const { config, query } = draft ?? { config: dealt };
  const game = config.deck && ({ format: config.format, deck: config.deck } as DeckGame);

  function change(values: object, named = query): void {
    keep({ config: changeRace(config, values), query: named });
  }

  function deal(): void {
    keep(undefined);
    onDeal(config, game && query ? { game, query } : undefined);
  }

  const summary = t('web.race.summary', { cards: dealt.cards, rivals: dealt.rivals });
  return (
    <Fold title={t('web.bingo.settings')} value={summary} onToggle={() => setOpened(true)}>
      {wasOpened && (
        <div className="stack">
          {(['cards', 'rivals', 'pace', 'sharpness'] as const).map((name) => (
            <Setting key={name} name={name} config={config} onChange={change} />
          ))}
          <Suspense fallback={<Loading />}>
            <DeckField
              value={game}
              onChange={(next, named) =>
                change({ format: next?.format, deck: next?.deck }, String(named ?? ''))
              }
            />
          </Suspense>
          {!game && (
            <FormatPicker
              value={config.format}
              onChange={(format) => change({ format, pattern: undefined })}
            />
          )}
          <PatternField
            label={t('web.bingo.play-for')}
            format={formatOf(config)}
            value={config.pattern}
            onChange={(pattern) => change({ pattern })}
          />
          <ButtonRow pinned>
            <Button tone="primary" onClick={deal}>
              {t('web.race.deal')}
            </Button>
          </ButtonRow>
        </div>
      )}
    </Fold>
  );
}

interface SettingProps {
  name: 'cards' | 'rivals' | 'pace' | 'sharpness';
  config: RaceConfig;
  onChange: (values: object) => void;
}

/** Each has so few values that one tap can choose. */
function Setting({ name, config, onChange }: SettingProps): ReactNode {
  const option = RACE_OPTIONS[name];
  const value = String(config[name]);
  const { choices, names } =
    'choices' in option ? option : { choices: undefined, names: undefined };
  const most = option.kind === 'number' ? option.range[1] : 0;
  return (
    <div className="stack tight">
      <Remark>
        <strong>{say(option.label)}</strong>
        {choices && ` · ${say(choices[value]!)}`}
      </Remark>
      <Segments
        label={say(option.label)}
        options={
          choices ? Object.keys(choices) : Array.from({ length: most }, (_, at) => `${at + 1}`)
        }
        value={value}
        name={(choice) => say(names?.[choice] ?? choice)}
        onChange={(choice) => onChange({ [name]: choice })}
      />
    </div>
  );
}
