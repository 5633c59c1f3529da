import { fieldsOf, type Option } from '@parlour/engine';
import {
  coveredBy,
  presetOf,
  type Choices,
  type Preset,
  type SomeOptions,
} from '@parlour/engine/internal/shared';
import { phrase, say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { Choice, Field, FieldRow } from '../ui/form.tsx';
import { titleOf } from '../ui/title.ts';
import styles from './option-fields.module.css';

/** The choice that stands for values of one's own, in place of a preset's. */
const CUSTOM = 'custom';

export interface SettingsProps<Config> {
  config: Config;
  onChange: (config: Config) => void;
}

interface Props {
  options: SomeOptions;
  config: object;
}

/** A form's controls for a game's options. Pass the form's fields through {@link settingsOf}. */
export function OptionFields({ options, config }: Props): ReactNode {
  const entries = Object.entries(options);
  const covered = entries.flatMap(([, option]) =>
    option.kind === 'preset' ? coveredBy(option) : [],
  );
  const ofKind = (...kinds: Option['kind'][]): ReactNode[] =>
    entries
      .filter(([name, { kind }]) => kinds.includes(kind) && !covered.includes(name))
      .map(([name]) => <OptionField key={name} name={name} options={options} config={config} />);
  const numbers = ofKind('number');
  const switches = ofKind('switch');
  return (
    <>
      {ofKind('preset', 'choice')}
      {numbers.length > 0 && <FieldRow>{numbers}</FieldRow>}
      {switches.length > 0 && <fieldset aria-label={t('web.option.modes')}>{switches}</fieldset>}
    </>
  );
}

/** The fields of a form that holds {@link OptionFields}, as the engine's parsers take them. */
export function settingsOf(options: SomeOptions, fields: Record<string, unknown>): object {
  const hidden = Object.entries(options).flatMap(([name, option]) =>
    option.kind === 'preset' && fields[name] !== CUSTOM ? coveredBy(option) : [],
  );
  const isUnset = ([name, value]: [string, unknown]): boolean =>
    options[name]?.kind === 'preset'
      ? value === CUSTOM
      : hidden.includes(name) || (value === '' && options[name]?.default === undefined);
  return Object.fromEntries(Object.entries(fields).filter((field) => !isUnset(field)));
}

function OptionField({ name, options, config }: Props & { name: string }): ReactNode {
  const option = options[name]!;
  const label = say(option.label);
  const value = fieldsOf(config)[name] as string | undefined;
  switch (option.kind) {
    case 'switch':
      return (
        <Choice
          type="checkbox"
          name={name}
          value="true"
          label={label}
          detail={say(option.on ?? '')}
          defaultChecked={!!value}
        />
      );
    case 'number':
      return (
        <Field
          name={name}
          label={`${label} (${option.range.join('–')})`}
          placeholder={say(option.off ?? '')}
          inputMode="numeric"
          // A preset may hold a number that cannot be chosen, as words have 26 symbols.
          defaultValue={Number(value) > option.range[1] ? option.range[1] : value}
        />
      );
    case 'choice':
      return <Radios name={name} label={label} option={option} first={value} />;
    case 'preset':
      return <PresetField name={name} preset={option} options={options} config={config} />;
    case 'text':
      return null;
  }
}

function PresetField(props: Props & { name: string; preset: Option & Preset }): ReactNode {
  const { name, preset, options, config } = props;
  const first = presetOf(preset, config) ?? CUSTOM;
  const choices = { ...preset.choices, [CUSTOM]: preset.custom };
  const names = { ...preset.names, [CUSTOM]: phrase('screen.option.custom') };
  const own = Object.fromEntries(coveredBy(preset).map((other) => [other, options[other]!]));
  return (
    <>
      <Radios name={name} label={say(preset.label)} option={{ choices, names }} first={first} />
      <div className={styles.own}>
        <OptionFields options={own} config={config} />
      </div>
    </>
  );
}

interface RadiosProps {
  name: string;
  label: string;
  option: Choices;
  first: string | undefined;
}

function Radios({ name, label, option: { choices, names }, first }: RadiosProps): ReactNode {
  return (
    <fieldset aria-label={label}>
      {Object.entries(choices).map(([choice, detail]) => (
        <Choice
          key={choice}
          type="radio"
          name={name}
          value={choice}
          label={say(names?.[choice] ?? titleOf(choice.replaceAll('-', ' ')))}
          detail={titleOf(say(detail))}
          defaultChecked={choice === first}
        />
      ))}
    </fieldset>
  );
}
