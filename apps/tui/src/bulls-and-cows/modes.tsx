import { fieldsOf, type Option, type Result } from '@parlour/engine';
import {
  CHALLENGE_OPTIONS,
  checkListable,
  DUEL_OPTIONS,
  HARD_MODE,
  parseBullsConfig,
  parseDuelConfig,
  ROUND_OPTIONS,
  RULE_OPTIONS,
  type BullsConfig,
  type DuelConfig,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import { coveredBy, presetOf, type SomeOptions } from '@parlour/engine/internal/shared';
import { lower, phrase, say, t, type Words } from '@parlour/messages';
import type { ComponentProps, ReactElement } from 'react';
import { Form, type Answers, type Field } from '../screen/Form.tsx';

type Questions = Pick<ComponentProps<typeof Form>, 'initial' | 'fields'>;

const COACH: Option = {
  kind: 'switch',
  label: phrase('screen.coach.name'),
  off: phrase('terminal.coach.off'),
  on: phrase('terminal.coach.on'),
};

/** The answer that stands for values of one's own, in place of a preset's. */
const CUSTOM = 'custom';

/** What to call the answers that this form adds to an option's own. */
const OWN_NAMES = {
  on: phrase('terminal.option.on'),
  off: phrase('terminal.option.off'),
  [CUSTOM]: phrase('screen.option.custom'),
};

export function roundModes(
  config: BullsConfig,
  coach: boolean,
  open: (config: BullsConfig, wantsCoach: boolean) => Promise<ReactElement>,
): ReactElement {
  return (
    <Form
      title={t('screen.bulls.title')}
      {...questionsOf({ ...ROUND_OPTIONS, coach: COACH }, { ...config, coach })}
      parse={(answers) => parseRound(ROUND_OPTIONS, answers, answers.coach === 'on')}
      open={(chosen, answers) => open(chosen, answers.coach === 'on')}
    />
  );
}

/** The form for a challenge's modes or, with `isCoached`, for those that the assistant knows. */
export function ruleModes(
  { title, isCoached }: { title: string; isCoached: boolean },
  config: Rules & { readonly hard?: boolean },
  open: (config: BullsConfig) => ReactElement,
): ReactElement {
  const options = isCoached ? { ...RULE_OPTIONS, hard: HARD_MODE } : CHALLENGE_OPTIONS;
  const parse = (answers: Answers): Result<BullsConfig> => parseRound(options, answers, isCoached);
  return <Form title={title} {...questionsOf(options, config)} parse={parse} open={open} />;
}

export function duelModes(
  config: DuelConfig,
  open: (config: DuelConfig) => Promise<ReactElement>,
): ReactElement {
  const { opponent, paper, second, ...others } = DUEL_OPTIONS;
  const options = { opponent, paper, second, ...others };
  const parse = (answers: Answers): Result<DuelConfig> =>
    parseDuelConfig(settingsOf(options, answers));
  return (
    <Form
      title={t('terminal.option.duel-title')}
      {...questionsOf(options, config)}
      parse={parse}
      open={open}
    />
  );
}

function parseRound(
  options: SomeOptions,
  answers: Answers,
  isCoached: boolean,
): Result<BullsConfig> {
  const config = parseBullsConfig(settingsOf(options, answers));
  return (config.ok && isCoached && checkListable(config.value)) || config;
}

function questionsOf(options: SomeOptions, config: object): Questions {
  const initial = answersOf(options, config);
  return { initial, fields: (answers) => optionFields(options, answers) };
}

/** A form's questions about a game's options. Those that a chosen preset settles are left out. */
function optionFields(options: SomeOptions, answers: Answers): Field[] {
  const settled = Object.entries(options).flatMap(([name, option]) =>
    option.kind === 'preset' && answers[name] !== CUSTOM ? coveredBy(option) : [],
  );
  return Object.entries(options)
    .filter(([name, { kind }]) => kind !== 'text' && !settled.includes(name))
    .map(([name, option]) => ({
      name,
      label: say(option.label),
      choices: sayEach(choicesOf(option), say),
      names: sayEach({ ...OWN_NAMES, ...('names' in option && option.names) }, (name) =>
        say(lower(name)),
      ),
    }));
}

function sayEach(
  table: Readonly<Record<string, Words>>,
  sayOne: (words: Words) => string,
): Record<string, string> {
  return Object.fromEntries(Object.entries(table).map(([key, words]) => [key, sayOne(words)]));
}

/** A config as the answers to {@link optionFields}. */
function answersOf(options: SomeOptions, config: object): Answers {
  const answers = Object.entries(options).map(([name, option]): [string, string] => {
    if (option.kind === 'preset') return [name, presetOf(option, config) ?? CUSTOM];
    const value = fieldsOf(config)[name] as string | number | boolean | undefined;
    return [name, value === true ? 'on' : value === 0 || value ? String(value) : 'off'];
  });
  return Object.fromEntries(answers);
}

/** The answers as flags would have given them. */
function settingsOf(options: SomeOptions, answers: Answers): object {
  const settings = optionFields(options, answers).map(({ name }): [string, unknown] => {
    const answer = answers[name];
    if (options[name]!.kind === 'switch') return [name, answer === 'on'];
    return [name, answer === 'off' || answer === CUSTOM ? undefined : answer];
  });
  return Object.fromEntries(settings);
}

function choicesOf(option: Option): Readonly<Record<string, Words>> {
  if (option.kind === 'switch') return { off: option.off ?? '', on: option.on ?? '' };
  if (option.kind === 'choice') return option.choices;
  if (option.kind === 'preset') return { ...option.choices, [CUSTOM]: option.custom };
  if (option.kind === 'text') return {};
  const [low, high] = option.range;
  const numbers = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  const choices = Object.fromEntries(numbers.map((n) => [n, option.explain?.(n) ?? '']));
  return option.default === undefined ? { ...choices, off: option.off ?? '' } : choices;
}
