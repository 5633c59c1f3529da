import type { Seed } from '@parlour/rng/seed';
import { fieldsOf, parseSwitch } from '../input.ts';
import { fail, ok, type Result } from '../result.ts';
import type { Invitation } from '../share.ts';
import { checkListable, hasCandidate } from './candidates.ts';
import { openChallenge, sealChallenge } from './challenge.ts';
import { findClash } from './clash.ts';
import { formatClue, parseClueLine, parseClues } from './clues.ts';
import { parseSecret, type Code } from './code.ts';
import { parseRules, ruleOptions, rulesOf, type Rules } from './rules.ts';
import { isWin, sameReply, score, type Clue } from './score.ts';

/** The settings of one round. */
export interface BullsConfig extends Rules {
  /** Every guess must fit the clues. */
  readonly hard?: true;
  /** The computer picks no secret, and answers so as to keep the hardest ones alive. */
  readonly devious?: true;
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

/** Reads the options of `parseRules` with `{ hard, devious, given }` and a secret or a challenge. */
export function parseBullsConfig(input: unknown): Result<BullsConfig> {
  const fields = fieldsOf(input);
  const rules = parseRules(input);
  if (!rules.ok) return rules;
  const hard = parseSwitch(fields.hard, 'Hard mode');
  if (!hard.ok) return hard;
  const devious = parseSwitch(fields.devious, 'Devious');
  if (!devious.ok) return devious;
  const secret = parseChosenSecret(rules.value, fields);
  if (!secret.ok) return secret;
  if (devious.value && secret.value) {
    return fail('mixed-secrets', 'A devious opponent has no secret; choose one or the other.');
  }
  const tooLarge = devious.value && checkListable(rules.value);
  if (tooLarge) return tooLarge;
  const config: BullsConfig = {
    ...withModes(rules.value, hard.value, devious.value),
    ...(secret.value && { secret: secret.value }),
  };
  if (fields.given !== undefined) return withGiven(config, fields.given);
  return ok(fields.challenge === undefined ? config : challengeConfig(config, secret.value!));
}

/** The settings of the round after this one: the same game, with a new secret. */
export function nextConfig(config: BullsConfig): BullsConfig {
  return withModes(config, config.hard, config.devious);
}

/** The settings with which someone else guesses at this secret. */
export function challengeConfig(config: BullsConfig, secret: Code): BullsConfig {
  return { ...withModes(config, config.hard), challenge: sealChallenge(secret) };
}

/** The settings of a second try at a round whose secret is known. It keeps the first few clues. */
export function retryConfig(round: PlayedRound, kept: number): BullsConfig {
  const { rules, hard, devious, clues, secret } = round;
  const given = clues.slice(0, kept).map(formatClue);
  return { ...withModes(rules, hard, devious), ...(!devious && { secret }), given };
}

/** The link or command that gives someone else this round. A chosen secret travels disguised. */
export function bullsInvitation(config: BullsConfig, seed: Seed): Invitation {
  const { hard, devious, secret, challenge = secret && sealChallenge(secret), given } = config;
  const options = {
    ...ruleOptions(config),
    ...(hard && { hard }),
    ...(devious ? { devious } : challenge ? { challenge } : { seed }),
    ...(given && { given: given.join(',') }),
  };
  return { path: ['bulls'], options };
}

/** What to call a round that does not start from a seed alone. */
export function nameOrigin({ given, secret, challenge }: BullsConfig): string | undefined {
  return given ? 'second try' : secret ? 'practice' : challenge && 'challenge';
}

function withModes(rules: Rules, hard?: boolean, devious?: boolean): BullsConfig {
  return { ...rulesOf(rules), ...(hard && { hard }), ...(devious && { devious }) };
}

function parseChosenSecret(
  rules: Rules,
  { secret, challenge }: Readonly<Record<string, unknown>>,
): Result<Code | undefined> {
  if (challenge !== undefined) {
    if (secret !== undefined)
      return fail('mixed-secrets', 'Give a secret or a challenge, not both.');
    const opened = openChallenge(challenge);
    if (!opened.ok) return opened;
    // The usual messages would give digits away.
    if (parseSecret(rules, opened.value).ok) return opened;
    return fail('bad-challenge', 'This challenge was made for other rules.');
  }
  if (secret === undefined) return ok(undefined);
  if (typeof secret !== 'string') return fail('not-text', 'A secret must be given as text.');
  return parseSecret(rules, secret);
}

function withGiven(config: BullsConfig, input: unknown): Result<BullsConfig> {
  const clues = parseGiven(config, input);
  if (!clues.ok) return clues;
  // The review grades these guesses too, and one that broke hard mode could beat perfect play.
  for (const [index, { guess }] of config.hard ? clues.value.entries() : []) {
    const clash = findClash(config, clues.value.slice(0, index), guess);
    if (clash) return fail('hard-mode', `Hard mode: ${clash.message}`);
  }
  const { secret, devious } = config;
  const fit = secret
    ? clues.value.every((clue) => sameReply(score(secret, clue.guess), clue))
    : devious && hasCandidate(config, clues.value);
  if (fit && !clues.value.some(isWin)) return ok({ ...config, given: clues.value.map(formatClue) });
  return fail('bad-given', 'Given clues need a secret that fits them and is not yet found.');
}

function parseGiven(rules: Rules, input: unknown): Result<Clue[]> {
  if (typeof input === 'string') return parseClueLine(rules, input);
  if (Array.isArray(input) && input.every((text) => typeof text === 'string')) {
    return parseClues(rules, input);
  }
  return fail('not-text', 'The given clues must be a list such as 1234=0/1,5678=1/1.');
}
