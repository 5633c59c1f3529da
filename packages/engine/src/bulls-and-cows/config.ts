import type { Seed } from '@parlour/rng/seed';
import { fieldsOf, parseSwitch } from '../input.ts';
import { fail, ok, type Result } from '../result.ts';
import type { Invitation } from '../share.ts';
import { checkListable, hasCandidate } from './candidates.ts';
import { openChallenge, sealChallenge } from './challenge.ts';
import { findClash } from './clash.ts';
import { formatClue, parseClueLine, parseClues } from './clues.ts';
import { parseSecret, type Code } from './code.ts';
import { parseRules, ruleOptions, ruleSetName, type Rules } from './rules.ts';
import { isWin, sameReply, score, type Clue } from './score.ts';

/** The settings of one round. */
export interface BullsConfig extends Rules {
  /** Every guess must fit the clues. */
  readonly hard?: true;
  /** The computer picks no secret, and answers so as to keep the hardest ones alive. */
  readonly devious?: true;
  /** A secret that someone chose, in place of the seed's. */
  readonly secret?: Code;
  /** Clues, as `1234=0/1`, that a second try at a round starts with. */
  readonly given?: readonly string[];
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
  const { length, symbols, repeats } = rules.value;
  const config: BullsConfig = {
    length,
    symbols,
    repeats,
    ...(hard.value && { hard: true }),
    ...(devious.value && { devious: true }),
    ...(secret.value && { secret: secret.value }),
  };
  return fields.given === undefined ? ok(config) : withGiven(config, fields.given);
}

/** The settings of the round after this one: the same game, with a new secret. */
export function nextConfig({ length, symbols, repeats, hard, devious }: BullsConfig): BullsConfig {
  return { length, symbols, repeats, ...(hard && { hard }), ...(devious && { devious }) };
}

/** The settings of a second try at a finished round, which keeps its first `kept` clues. */
export function retryConfig(
  config: BullsConfig,
  { clues, secret }: { readonly clues: readonly Clue[]; readonly secret?: Code },
  kept: number,
): BullsConfig {
  const given = clues.slice(0, kept).map(formatClue);
  return { ...nextConfig(config), ...(!config.devious && { secret }), given };
}

/** The link or command that gives someone else this round. A chosen secret travels disguised. */
export function bullsInvitation(config: BullsConfig, seed: Seed): Invitation {
  const { hard, devious, secret, given } = config;
  const options = {
    ...ruleOptions(config),
    ...(hard && { hard }),
    ...(devious ? { devious } : secret ? { challenge: sealChallenge(secret) } : { seed }),
    ...(given && { given: given.join(',') }),
  };
  return { path: ['bulls'], options };
}

/** The kind of round in a few words: "classic", "5 of 8 with repeats, hard, devious". */
export function nameVariant(config: BullsConfig): string {
  const { length, symbols, repeats, hard, devious } = config;
  const rules = ruleSetName(config) ?? `${length} of ${symbols}${repeats ? ' with repeats' : ''}`;
  return [rules, hard && 'hard', devious && 'devious'].filter(Boolean).join(', ');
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
