// A game as one line: `us75 skip-columns: corners on two cards = €5, full within 50 = €99 else €20`.
import { phrase } from '@parlour/messages';
import { parseChoice, splitAt } from '../../input.ts';
import { all, fail, ok, type Failure, type Result } from '../../result.ts';
import { quoted } from '../../words.ts';

type Fields = Readonly<Record<string, unknown>>;

/** The house rules that may follow the format. */
const RULES: Readonly<Record<string, Fields>> = {
  together: { together: true },
  'in-turn': { together: false },
  'skip-columns': { skipColumns: true },
  'draw-ties': { drawTies: true },
  'no-caller': { noCaller: true },
};

export const RULE_WORDS: readonly string[] = Object.keys(RULES);

/** A comma that starts another prize. One before a digit, as in "€1,50", belongs to a reward. */
const NEXT_PRIZE = /,(?!\d)/;

/** A reward that is in quotes because it holds such a comma. */
const QUOTED_REWARD = /=\s*["“]([^"“”]*,(?!\d)[^"“”]*)["”]\s*(?=,|$)/g;

const TWO_CARDS = / on (?:two|2) cards\b/i;
const WITHIN = / within (\S+)(?: calls)?$/i;

export function splitGame(text: string): Result<Fields> {
  const [head, prizes] = splitAt(text, ':');
  const [format, ...words] = head.split(/\s+/);
  const rules = all(
    words.map((word) => parseChoice(word, phrase('plan.subject.house-rule'), RULES)),
  );
  if (!rules.ok) return rules;
  const masked = prizes?.replace(
    QUOTED_REWARD,
    (_, reward: string) => `=${reward.replaceAll(',', '\uFFFF')}`,
  );
  return ok({
    format,
    prizes: masked?.split(NEXT_PRIZE).map((prize) => prize.replaceAll('\uFFFF', ',')),
    ...rules.value.reduce((some, rule) => ({ ...some, ...rule }), {}),
  });
}

export function splitPrize(text: string): Fields {
  const [terms, offered = ''] = splitAt(text, '=');
  const wanted = terms.replace(TWO_CARDS, '');
  const within = WITHIN.exec(wanted)?.[1];
  const [reward, consolation] = within ? splitAt(offered, ' else ') : [offered];
  return {
    pattern: wanted.replace(WITHIN, ''),
    reward,
    within,
    consolation,
    twoCards: wanted !== terms,
  };
}

export function explainComma(reward: string, rest: string): Failure {
  return fail(
    'bad-game',
    phrase('plan.comma-in-reward', {
      given: quoted(rest.trim()),
      reward: quoted(`${reward},${rest.trimEnd()}`),
    }),
  );
}
