// A game's declared options as the questions of a `Form`, and its answers as settings.
import { fieldsOf, type Option } from '@parlour/engine';
import { coveredBy, presetOf, type SomeOptions } from '@parlour/engine/internal/shared';
import { lower, phrase, say, type Words } from '@parlour/messages';
import type { ComponentProps } from 'react';
import type { Answers, Field, Form } from './Form.tsx';

type Questions = Pick<ComponentProps<typeof Form>, 'initial' | 'fields'>;

/** The answer that stands for values of one's own, in place of a preset's. */
const CUSTOM = 'custom';

/** What to call the answers that this form adds to an option's own. */
const OWN_NAMES = {
  on: phrase('terminal.option.on'),
  off: phrase('terminal.option.off'),
  [CUSTOM]: phrase('screen.option.custom'),
};

export function questionsOf(options: SomeOptions, config: object): Questions {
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
    // A preset may go past the range, as words do with their 26 symbols.
    if (option.kind === 'number' && Number(value) > option.range[1]) {
      return [name, String(option.default)];
    }
    return [name, value === true ? 'on' : value === 0 || value ? String(value) : 'off'];
  });
  return Object.fromEntries(answers);
}

/** The answers as flags would have given them. */
export function settingsOf(options: SomeOptions, answers: Answers): object {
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
