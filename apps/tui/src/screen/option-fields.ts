import { fieldsOf, type Option } from '@parlour/engine';
import { coveredBy, presetOf, type SomeOptions } from '@parlour/engine/internal/shared';
import type { Answers, Field } from './Form.tsx';

/** The answer that stands for values of one's own, in place of a preset's. */
const CUSTOM = 'custom';

/** A form's questions about a game's options. Those that a chosen preset settles are left out. */
export function optionFields(options: SomeOptions, answers: Answers): Field[] {
  const settled = Object.entries(options).flatMap(([name, option]) =>
    option.kind === 'preset' && answers[name] !== CUSTOM ? coveredBy(option) : [],
  );
  return Object.entries(options)
    .filter(([name, { kind }]) => kind !== 'text' && !settled.includes(name))
    .map(([name, option]) => ({ name, label: option.label, choices: choicesOf(option) }));
}

/** A config as the answers to {@link optionFields}. */
export function answersOf(options: SomeOptions, config: object): Answers {
  const answers = Object.entries(options).map(([name, option]): [string, string] => {
    if (option.kind === 'preset') return [name, presetOf(option, config) ?? CUSTOM];
    const value = fieldsOf(config)[name] as string | number | boolean | undefined;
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

function choicesOf(option: Option): Field['choices'] {
  if (option.kind === 'switch') return { off: option.off ?? '', on: option.on ?? '' };
  if (option.kind === 'choice') return option.choices;
  if (option.kind === 'preset') return { ...option.choices, [CUSTOM]: option.custom };
  if (option.kind === 'text') return {};
  const [low, high] = option.range;
  const numbers = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  const choices = Object.fromEntries(numbers.map((n) => [n, option.explain?.(n) ?? '']));
  return option.default === undefined ? { ...choices, off: option.off ?? '' } : choices;
}
