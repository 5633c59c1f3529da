import { list, phrase, type Phrase, type Words } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import {
  carryOptions,
  parseOptions,
  spellOptions,
  tagsOf,
  type Options,
  type SomeOptions,
} from '../options.ts';
import { fail, ok, unwrap, type Result } from '../result.ts';
import type { Invitation } from '../share.ts';
import { checkListable, hasCandidate } from './candidates.ts';
import { openChallenge, sealChallenge } from './challenge.ts';
import { findClash, formatClue, parseClueLine, parseClues } from './clues.ts';
import { parseSecret } from './code.ts';
import { HARD_MODE, RULE_OPTIONS } from './rule-options.ts';
import type { Rules } from './rules.ts';
import { isWin, type Clue, type Code } from './score.ts';

export interface BullsConfig extends Rules {
  /** Every guess must fit the clues. */
  readonly hard?: true;
  /** The computer picks no secret, and answers so as to keep the hardest ones alive. */
  readonly devious?: true;
  /** The round is lost after this many guesses. */
  readonly guesses?: number;
  /** A secret that the player knows, in place of the seed's. It makes the round an assisted one. */
  readonly secret?: Code;
  /** A secret that someone else chose, as its token. */
  readonly challenge?: string;
  /** Clues, as `1234=0/1`, that a second try at a round starts with. */
  readonly given?: readonly string[];
}

/** A finished round, as its review and a second try need it. A `BullsView` is one. */
export interface PlayedRound {
  readonly rules: Rules;
  readonly hard: boolean;
  readonly devious?: boolean;
  readonly clues: readonly Clue[];
  /** Unknown if it stayed on paper. */
  readonly secret?: Code | undefined;
}

const SOME_CLUES = '1234=0/1,5678=1/1';

export const ROUND_OPTIONS: Options<BullsConfig> = {
  ...RULE_OPTIONS,
  hard: HARD_MODE,
  devious: {
    kind: 'switch',
    label: phrase('option.devious.label'),
    help: phrase('option.devious.help'),
    on: phrase('option.devious.on'),
    off: phrase('option.devious.off'),
    tag: phrase('option.devious.tag'),
    check: (config) => config.devious && checkListable(config),
  },
  guesses: {
    kind: 'number',
    range: [1, 30],
    label: phrase('option.guesses.label'),
    subject: phrase('option.guesses.subject'),
    help: phrase('option.guesses.help'),
    off: phrase('option.guesses.off'),
    explain: (guesses) => phrase('option.guesses.explain', { guesses }),
    tag: ({ guesses }) => phrase('option.guesses.tag', { guesses: guesses! }),
  },
  secret: {
    kind: 'text',
    argument: phrase('option.secret.argument'),
    label: phrase('option.secret.label'),
    help: phrase('option.secret.help'),
    once: true,
    parse: (input, rules) =>
      typeof input === 'string'
        ? parseSecret(rules, input)
        : fail('not-text', phrase('option.secret.not-text')),
  },
  challenge: {
    kind: 'text',
    argument: phrase('option.challenge.argument'),
    label: phrase('option.challenge.label'),
    help: phrase('option.challenge.help', { command: 'bulls challenge' }),
    once: true,
    parse: parseChallenge,
    check: ({ devious, secret, challenge }) =>
      devious && (secret ?? challenge)
        ? fail('mixed-secrets', phrase('option.devious.with-secret'))
        : undefined,
  },
  given: {
    kind: 'text',
    argument: phrase('option.given.argument'),
    label: phrase('option.given.label'),
    help: phrase('option.given.help', { example: SOME_CLUES }),
    once: true,
    parse: parseGiven,
    spell: ({ given }) => given?.join(','),
  },
};

/** What the maker of a challenge can set, beside its secret. */
export const CHALLENGE_OPTIONS: SomeOptions<BullsConfig> = Object.fromEntries(
  Object.entries(ROUND_OPTIONS).filter(([name, { once }]) => !once && name !== 'devious'),
);

export function parseBullsConfig(input: unknown): Result<BullsConfig> {
  const config = parseOptions(ROUND_OPTIONS, input);
  if (!config.ok || !config.value.challenge || !config.value.given) return config;
  // A second try is stored with its secret, though a link disguises that as a challenge.
  const { value } = config;
  return ok({ ...nextConfig(value), secret: chosenSecret(value)!, given: value.given! });
}

/** The secret that a person chose for this round, if one did. */
export function chosenSecret({ secret, challenge }: BullsConfig): Code | undefined {
  return challenge ? unwrap(openChallenge(challenge)) : secret;
}

export function nextConfig(config: BullsConfig): BullsConfig {
  return carryOptions(ROUND_OPTIONS, config);
}

/** The settings with which someone else guesses at this secret. */
export function challengeConfig(config: BullsConfig, secret: Code): BullsConfig {
  const honest = carryOptions(ROUND_OPTIONS, { ...config, devious: false });
  return { ...honest, challenge: sealChallenge(secret) };
}

/** The settings of a second try at a round whose secret is known. It keeps the first few clues. */
export function retryConfig(round: PlayedRound, kept: number): BullsConfig {
  const { rules, devious, clues, secret } = round;
  const config = carryOptions(ROUND_OPTIONS, { ...round, ...rules });
  return { ...config, ...(!devious && { secret }), given: clues.slice(0, kept).map(formatClue) };
}

/** The link or command that gives someone else this round. A chosen secret travels disguised. */
export function bullsInvitation({ secret, ...config }: BullsConfig, seed: Seed): Invitation {
  const disguised = secret ? { ...config, challenge: sealChallenge(secret) } : config;
  const options = spellOptions(ROUND_OPTIONS, disguised);
  const needsSeed = !disguised.devious && !disguised.challenge;
  return { path: ['bulls'], options: needsSeed ? { ...options, seed } : options };
}

/** The kind of round in a few words: "classic", "5 of 8 with repeats, hard, devious". */
export function nameVariant(config: Omit<BullsConfig, 'hard'> & { hard?: boolean }): Words {
  return list(tagsOf(ROUND_OPTIONS, config as BullsConfig), ', ');
}

/** What to call a round that does not start from a seed alone. */
export function nameOrigin({ given, secret, challenge }: BullsConfig): Phrase | undefined {
  if (given) return phrase('bulls.origin.second-try');
  if (secret) return phrase('bulls.origin.practice');
  return challenge ? phrase('bulls.origin.challenge') : undefined;
}

function parseChallenge(input: unknown, config: BullsConfig): Result<string> {
  if (config.secret) return fail('mixed-secrets', phrase('challenge.with-secret'));
  const secret = openChallenge(input);
  if (!secret.ok) return secret;
  // The usual messages would give digits away.
  if (parseSecret(config, secret.value).ok) return ok(sealChallenge(secret.value));
  return fail('bad-challenge', phrase('challenge.other-rules'));
}

function parseGiven(input: unknown, config: BullsConfig): Result<string[]> {
  const clues = parseClueList(config, input);
  if (!clues.ok) return clues;
  if (clues.value.length >= (config.guesses ?? Infinity)) {
    return fail('bad-given', phrase('option.given.too-many'));
  }
  // The review grades these guesses too, and one that broke hard mode could beat perfect play.
  for (const [index, { guess }] of config.hard ? clues.value.entries() : []) {
    const clash = findClash(config, clues.value.slice(0, index), guess);
    if (clash) return fail('hard-mode', phrase('bulls.hard-mode', { cause: clash.why }));
  }
  const secret = chosenSecret(config);
  const fit = secret
    ? !findClash(config, clues.value, secret)
    : config.devious && hasCandidate(config, clues.value);
  if (fit && !clues.value.some(isWin)) return ok(clues.value.map(formatClue));
  return fail('bad-given', phrase('option.given.no-secret'));
}

function parseClueList(rules: Rules, input: unknown): Result<Clue[]> {
  if (typeof input === 'string') return parseClueLine(rules, input);
  if (Array.isArray(input) && input.every((text) => typeof text === 'string')) {
    return parseClues(rules, input);
  }
  return fail('not-text', phrase('option.given.not-a-list', { example: SOME_CLUES }));
}
