import type { Result } from '@parlour/engine';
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
import type { ReactElement } from 'react';
import { Form, type Answers, type Field } from '../screen/Form.tsx';
import { answersOf, optionFields, settingsOf } from '../screen/option-fields.ts';

const COACH: Field = {
  name: 'coach',
  label: 'Coach',
  choices: {
    off: 'Play on your own',
    on: 'See how many secrets remain. The round counts as assisted',
  },
};

export function roundModes(
  config: BullsConfig,
  coach: boolean,
  open: (config: BullsConfig, wantsCoach: boolean) => Promise<ReactElement>,
): ReactElement {
  return (
    <Form
      title="Bulls and Cows"
      initial={{ ...answersOf(ROUND_OPTIONS, config), coach: coach ? 'on' : 'off' }}
      fields={(answers) => [...optionFields(ROUND_OPTIONS, answers), COACH]}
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
  return (
    <Form
      title={title}
      initial={answersOf(options, config)}
      fields={(answers) => optionFields(options, answers)}
      parse={(answers) => parseRound(options, answers, isCoached)}
      open={open}
    />
  );
}

export function duelModes(
  config: DuelConfig,
  open: (config: DuelConfig) => Promise<ReactElement>,
): ReactElement {
  const { opponent, paper, second, ...others } = DUEL_OPTIONS;
  const options = { opponent, paper, second, ...others };
  return (
    <Form
      title="Duel"
      initial={answersOf(options, config)}
      fields={(answers) => optionFields(options, answers)}
      parse={(answers) => parseDuelConfig(settingsOf(options, answers))}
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
