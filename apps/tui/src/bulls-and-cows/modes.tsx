import type { Option, Result } from '@parlour/engine';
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
import type { SomeOptions } from '@parlour/engine/internal/shared';
import { phrase, t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { Form, type Answers } from '../screen/Form.tsx';
import { questionsOf, settingsOf } from '../screen/option-form.ts';

const COACH: Option = {
  kind: 'switch',
  label: phrase('screen.coach.name'),
  off: phrase('terminal.coach.off'),
  on: phrase('terminal.coach.on'),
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
  open: (config: BullsConfig) => ReactElement | Promise<ReactElement>,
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
