import { checkListable } from '@parlour/engine/bulls-and-cows/candidates';
import { parseBullsConfig, type BullsConfig } from '@parlour/engine/bulls-and-cows/config';
import {
  OPPONENTS,
  parseDuelConfig,
  type DuelConfig,
} from '@parlour/engine/bulls-and-cows/duel/config';
import {
  describeRules,
  digitRange,
  RULE_LIMITS,
  RULE_SETS,
  ruleSetName,
  type Rules,
} from '@parlour/engine/bulls-and-cows/rules';
import type { Result } from '@parlour/engine/result';
import { counted } from '@parlour/engine/words';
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
  switchField('repeats', 'Repeats', 'Each digit is different', 'A digit may appear more than once'),
];
const HARD = switchField('hard', 'Hard mode', 'Guess any code', 'Every guess must fit the clues');
const DEVIOUS = switchField(
  'devious',
  'Devious',
  'The secret is fixed from the start',
  'The computer picks no secret, and keeps the hardest ones alive. It never contradicts itself',
);
const COACH = switchField(
  'coach',
  'Coach',
  'Play on your own',
  'See how many secrets remain. The round counts as assisted',
);
const OPPONENT: Field = { name: 'opponent', label: 'Opponent', choices: OPPONENTS };
const PAPER = switchField(
  'paper',
  'On paper',
  'Type your secret, and guesses at it are scored for you',
  'Keep your secret on paper, and score guesses at it yourself',
);
const SECOND = switchField(
  'second',
  'Go second',
  'You make the first guess. A rematch swaps this',
  'Your opponent makes the first guess. A rematch swaps this',
);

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
      fields={(answers) => [...ruleFields(answers), HARD, DEVIOUS, COACH]}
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
      fields={(answers) => [OPPONENT, PAPER, SECOND, ...ruleFields(answers)]}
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

function switchField(name: string, label: string, off: string, on: string): Field {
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
