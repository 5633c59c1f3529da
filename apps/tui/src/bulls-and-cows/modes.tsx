import type { Result } from '@parlour/engine';
import {
  checkListable,
  describeRules,
  digitRange,
  OPPONENTS,
  parseBullsConfig,
  parseDuelConfig,
  RULE_LIMITS,
  RULE_SETS,
  ruleSetName,
  SWITCHES,
  type BullsConfig,
  type DuelConfig,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import { counted } from '@parlour/engine/internal/shared';
import type { ReactElement } from 'react';
import { Form, type Answers, type Field } from '../screen/Form.tsx';

const RULES: Field = {
  name: 'rules',
  label: 'Rules',
  choices: {
    ...Object.fromEntries(
      Object.entries(RULE_SETS).map(([name, rules]) => [name, describeRules(rules)]),
    ),
    custom: 'Choose the length and the digits',
  },
};

const CUSTOM_RULES = [
  numberField('length', 'Length', (length) => `${counted(length, 'digit')} in the secret`),
  numberField(
    'symbols',
    'Symbols',
    (symbols) => `Digits from ${digitRange({ ...RULE_SETS.classic, symbols })}`,
  ),
  switchField('repeats'),
];
const HARD = switchField('hard');
const COACH: Field = {
  name: 'coach',
  label: 'Coach',
  choices: {
    off: 'Play on your own',
    on: 'See how many secrets remain. The round counts as assisted',
  },
};
const OPPONENT: Field = { name: 'opponent', label: 'Opponent', choices: OPPONENTS };

/** The form for a round's rules and modes. */
export function roundModes(
  config: BullsConfig,
  coach: boolean,
  open: (config: BullsConfig, wantsCoach: boolean) => Promise<ReactElement>,
): ReactElement {
  return (
    <Form
      title="Bulls and Cows"
      initial={answersOf(config, { hard: config.hard, devious: config.devious, coach })}
      fields={(answers) => [...ruleFields(answers), HARD, switchField('devious'), COACH]}
      parse={(answers) => parseRound(answers, answers.coach === 'on')}
      open={(chosen, answers) => open(chosen, answers.coach === 'on')}
    />
  );
}

/** The form for the rules and hard mode alone. With `isCoached`, the coach must manage the rules. */
export function ruleModes(
  { title, isCoached }: { title: string; isCoached: boolean },
  config: Rules & { readonly hard?: boolean },
  open: (config: BullsConfig) => ReactElement,
): ReactElement {
  return (
    <Form
      title={title}
      initial={answersOf(config, { hard: config.hard })}
      fields={(answers) => [...ruleFields(answers), HARD]}
      parse={(answers) => parseRound(answers, isCoached)}
      open={open}
    />
  );
}

/** The form for a duel's opponent and rules. */
export function duelModes(
  config: DuelConfig,
  open: (config: DuelConfig) => Promise<ReactElement>,
): ReactElement {
  const { opponent, paper, second } = config;
  return (
    <Form
      title="Duel"
      initial={{ ...answersOf(config, { paper, second }), opponent }}
      fields={(answers) => [
        OPPONENT,
        switchField('paper'),
        switchField('second'),
        ...ruleFields(answers),
      ]}
      parse={(answers) => parseDuelConfig(optionsOf(answers))}
      open={open}
    />
  );
}

function parseRound(answers: Answers, isCoached: boolean): Result<BullsConfig> {
  const config = parseBullsConfig(optionsOf(answers));
  return (config.ok && isCoached && checkListable(config.value)) || config;
}

function ruleFields({ rules }: Answers): Field[] {
  return rules === 'custom' ? [RULES, ...CUSTOM_RULES] : [RULES];
}

function answersOf(rules: Rules, switches: Record<string, boolean | undefined>): Answers {
  const states = Object.entries({ ...switches, repeats: rules.repeats });
  return {
    rules: ruleSetName(rules) ?? 'custom',
    length: String(rules.length),
    symbols: String(rules.symbols),
    ...Object.fromEntries(states.map(([name, isOn]) => [name, isOn ? 'on' : 'off'])),
  };
}

/** The answers as the flags would have given them. */
function optionsOf({ rules, length, symbols, repeats, ...others }: Answers): object {
  const chosen =
    rules === 'custom' ? { length, symbols, repeats, ...others } : { rules, ...others };
  const valueOf = (answer = ''): unknown => ({ on: true, off: false })[answer] ?? answer;
  return Object.fromEntries(Object.entries(chosen).map(([name, text]) => [name, valueOf(text)]));
}

function switchField(name: keyof typeof SWITCHES): Field {
  const { label, off, on } = SWITCHES[name];
  return { name, label, choices: { off, on } };
}

function numberField(
  name: keyof typeof RULE_LIMITS,
  label: string,
  explain: (number: number) => string,
): Field {
  const [low, high] = RULE_LIMITS[name];
  const numbers = Array.from({ length: high - low + 1 }, (_, index) => low + index);
  return { name, label, choices: Object.fromEntries(numbers.map((n) => [n, explain(n)])) };
}
