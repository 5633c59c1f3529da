// A game declares its options once. Parsing, flags, links, forms, labels and "play again" read that.
import { inEnglish, type Phrase, type Words } from '@parlour/messages';
import { checkFields, fieldsOf, parseChoice, parseSwitch, parseWholeNumber } from './input.ts';
import { fail, ok, type Failure, type Result } from './result.ts';
import type { Invitation } from './share.ts';

/** A game's options by name, in the order in which a config holds them. */
export type Options<Config> = {
  readonly [Name in keyof Config]-?: Option<Config, Config[Name]>;
} & SomeOptions<Config>;

/** Any number of a game's options. Without `Config`, those of any game. */
export type SomeOptions<Config = never> = Readonly<Record<string, Option<Config>>>;

/** One option. While a config is being parsed, its functions see only the options so far. */
export type Option<Config = never, Value = unknown> = Kind<Config, Value> & {
  /** Names it in a form and in errors. */
  readonly label: Words;
  /** Names it in errors, where the label would read badly: "The number of symbols". */
  readonly subject?: Words;
  /** Explains its flag. Without this it has no flag, and no place in a link. */
  readonly help?: Words;
  /** Without this, a config leaves the option out unless it is given, and a switch unless it is on. */
  readonly default?: Value | ((config: Config) => Value);
  /** The value that the options before it impose, if they do. It need not be one that can be chosen. */
  readonly fixed?: (config: Config) => Value | undefined;
  /** Whether it holds for one round only, so that "play again" drops it. */
  readonly once?: true;
  /** Its words in the name of a kind of round. */
  readonly tag?: Words | ((config: Config) => Words);
  /** Why it does not go with the options before it, if it does not. */
  readonly check?: (config: Config) => Failure | undefined;
  /** How a link writes it, if not as its value whenever that differs from the default. */
  readonly spell?: (config: Config) => string | undefined;
};

type Kind<Config, Value> =
  | { readonly kind: 'switch'; readonly on?: Words; readonly off?: Words }
  | {
      readonly kind: 'number';
      readonly range: readonly [low: number, high: number];
      readonly explain?: (number: number) => Words;
      /** What it means to give none. */
      readonly off?: Words;
    }
  | ({ readonly kind: 'choice' } & Choices)
  | Preset
  /** Anything else. Forms leave it to a control of the game's own. */
  | {
      readonly kind: 'text';
      readonly parse: (input: unknown, config: Config) => Result<Value>;
      /** What help calls the flag's value. */
      readonly argument?: Words;
      /** Whether a flag or a link may leave the value out, which gives `true`. */
      readonly bare?: true;
    };

export interface Choices {
  /** Each choice has a line that explains it. */
  readonly choices: Readonly<Record<string, Words>>;
  /** What a form calls each choice: "Classic". Without this it shows what a flag would give. */
  readonly names?: Readonly<Record<string, Words>>;
}

/** A name for the values of the options after it. A config holds those values, and not the name. */
export interface Preset extends Choices {
  readonly kind: 'preset';
  readonly values: Readonly<Record<string, object>>;
  /** Explains the choice of values of one's own. */
  readonly custom: Words;
  /** Refuses a name together with one of the values. */
  readonly mixed: string | Phrase;
}

/** A config as a script may give it: any part of it, with text in place of any value. */
export type Given<Config> = { readonly [Name in keyof Config]?: Config[Name] | string | undefined };

/** Reads settings from flags, a link, a form or a record. It refuses a field that is no option. */
export function parseOptions<Config>(options: Options<Config>, input: unknown): Result<Config> {
  const unknownField = checkFields(input, Object.keys(options));
  if (unknownField) return unknownField;
  const fields = { ...fieldsOf(input) };
  const values: Record<string, unknown> = {};
  const config = values as Config;
  for (const [name, option] of Object.entries<Option<Config>>(options)) {
    const given = fields[name] ?? (option.kind === 'preset' ? undefined : usual(option, config));
    const fixed = option.fixed?.(config);
    if (fixed !== undefined) values[name] = fixed;
    else if (given !== undefined) {
      const value = parseValue(option, given, config);
      if (!value.ok) return value;
      if (option.kind !== 'preset') {
        if (isKept(option, value.value)) values[name] = value.value;
      } else if (coveredBy(option).some((other) => (fields[other] ?? undefined) !== undefined)) {
        return fail(`mixed-${name}`, option.mixed);
      } else Object.assign(fields, value.value);
    }
    const clash = option.check?.(config);
    if (clash) return clash;
  }
  return ok(config);
}

/** The fields that are options, out of something that holds more, such as a command's flags. */
export function pickOptions(options: SomeOptions, input: unknown): Record<string, unknown> {
  const fields = Object.entries(fieldsOf(input));
  return Object.fromEntries(fields.filter(([name]) => Object.hasOwn(options, name)));
}

/** The config of the next round, out of anything that holds this round's values. */
export function carryOptions<Config>(options: Options<Config>, round: object): Config {
  const values = fieldsOf(round);
  const carried = Object.entries<Option<Config>>(options).filter(
    ([name, option]) => option.kind !== 'preset' && !option.once && isKept(option, values[name]),
  );
  return Object.fromEntries(carried.map(([name]) => [name, values[name]])) as Config;
}

/** What a link or a command needs to give this config. */
export function spellOptions<Config>(
  options: SomeOptions<Config>,
  config: Config,
): Invitation['options'] {
  const values = fieldsOf(config);
  const spelt: Record<string, string | true> = {};
  const isCovered = new Map<string, boolean>();
  for (const [name, option] of Object.entries(options)) {
    const value = option.kind === 'preset' ? presetOf(option, config) : values[name];
    if (option.kind === 'preset') for (const key of coveredBy(option)) isCovered.set(key, !!value);
    if (!option.help || value === undefined || isCovered.get(name)) continue;
    if (value === false && usual(option, config) !== true) continue;
    // Values that match no preset are written in full.
    const isNeeded = isCovered.has(name) || value !== usual(option, config);
    const text = option.spell
      ? option.spell(config)
      : isNeeded && (value === true || `${value as string}`);
    if (text !== undefined && text !== false) spelt[flagName(name)] = text;
  }
  return spelt;
}

/** The tags of the options that are set: `['classic', 'hard']`. */
export function tagOptions<Config>(options: SomeOptions<Config>, config: Config): string[] {
  return tagsOf(options, config).map(inEnglish);
}

/** The same tags, for a screen to say in its own language. */
export function tagsOf<Config>(options: SomeOptions<Config>, config: Config): Words[] {
  const values = fieldsOf(config);
  return Object.entries(options).flatMap(([name, { kind, tag }]) => {
    if (!tag || (kind !== 'preset' && (values[name] ?? false) === false)) return [];
    return typeof tag === 'function' ? tag(config) : tag;
  });
}

/** An option's name in a command or a link: `jackpot-limit`. */
export function flagName(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

/** The name under which a preset has this config's values, if it has them. */
export function presetOf({ values }: Preset, config: unknown): string | undefined {
  const held = fieldsOf(config);
  return Object.keys(values).find((name) =>
    Object.entries(values[name]!).every(([key, value]) => held[key] === value),
  );
}

export function coveredBy({ values }: Preset): string[] {
  return Object.keys(Object.values(values)[0]!);
}

function parseValue<Config>(
  option: Option<Config>,
  input: unknown,
  config: Config,
): Result<unknown> {
  const subject = option.subject ?? option.label;
  switch (option.kind) {
    case 'switch':
      return parseSwitch(input, subject);
    case 'number':
      return parseWholeNumber(input, subject, ...option.range);
    case 'choice': {
      const names = Object.keys(option.choices).map((name) => [name, name] as const);
      return parseChoice(input, subject, Object.fromEntries(names));
    }
    case 'preset':
      return parseChoice(input, subject, option.values);
    case 'text':
      return option.parse(input, config);
  }
}

function usual<Config>(option: Option<Config>, config: Config): unknown {
  return typeof option.default === 'function'
    ? (option.default as (config: Config) => unknown)(config)
    : option.default;
}

function isKept(option: Option, value: unknown): boolean {
  return value !== undefined && (value !== false || option.default !== undefined);
}
