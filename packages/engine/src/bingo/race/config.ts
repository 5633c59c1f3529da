import { phrase } from '@parlour/messages';
import type { Seed } from '@parlour/rng/seed';
import { fieldsOf, isObject } from '../../input.ts';
import { parseOptions, spellOptions, type Option, type Options } from '../../options.ts';
import { ok, unwrap, type Result } from '../../result.ts';
import type { Invitation } from '../../share.ts';
import { BINGO_OPTIONS } from '../config.ts';
import { parseDeckGame } from '../decks/deck-format.ts';
import type { Deck } from '../decks/deck.ts';
import type { FormatId } from '../formats.ts';
import { patternOf } from '../odds/question.ts';

export type Pace = 'manual' | 'relaxed' | 'steady' | 'quick';

export type Sharpness = 'sleepy' | 'alert' | 'sharp';

export interface RaceConfig extends RaceOptions {
  /** The whole deck, if the format is a deck's. */
  readonly deck?: Deck;
}

interface RaceOptions {
  readonly format: FormatId;
  readonly pattern: string;
  /** How many the player holds, and each rival. */
  readonly cards: number;
  readonly rivals: number;
  readonly pace: Pace;
  readonly sharpness: Sharpness;
}

/** In the order in which they join a race. */
export const RIVALS = ['fox', 'owl', 'frog', 'bear', 'rabbit', 'pig'] as const;

export type RivalName = (typeof RIVALS)[number];

const SECONDS = { relaxed: 7, steady: 4, quick: 2 };

export const RACE_OPTIONS: Options<RaceOptions> = {
  format: { ...BINGO_OPTIONS.format, default: 'us75' } as Option<RaceOptions, FormatId>,
  pattern: {
    ...(BINGO_OPTIONS.pattern as Option<never, string>),
    // Tombola's first prize would end a race within a few balls.
    default: ({ format }) => (format === 'tombola' ? 'cinquina' : patternOf({ format }).id),
  } as Option<RaceOptions, string>,
  cards: {
    kind: 'number',
    range: [1, 6],
    default: 2,
    label: phrase('race.cards.label'),
    help: phrase('race.cards.help'),
    explain: (count) => phrase('race.cards.explain', { count }),
  },
  rivals: {
    kind: 'number',
    range: [1, RIVALS.length],
    default: 2,
    label: phrase('race.rivals.label'),
    help: phrase('race.rivals.help'),
    explain: (count) => phrase('race.rivals.explain', { count }),
  },
  pace: {
    kind: 'choice',
    choices: {
      manual: phrase('race.pace.waits'),
      relaxed: phrase('race.pace.seconds', { seconds: SECONDS.relaxed }),
      steady: phrase('race.pace.seconds', { seconds: SECONDS.steady }),
      quick: phrase('race.pace.seconds', { seconds: SECONDS.quick }),
    },
    names: {
      manual: phrase('race.pace.manual'),
      relaxed: phrase('race.pace.relaxed'),
      steady: phrase('race.pace.steady'),
      quick: phrase('race.pace.quick'),
    },
    default: 'steady',
    label: phrase('race.pace.label'),
    help: phrase('race.pace.help', { names: Object.keys(SECONDS).join(', '), manual: 'manual' }),
  },
  sharpness: {
    kind: 'choice',
    choices: {
      sleepy: phrase('race.sharpness.sleepy-detail'),
      alert: phrase('race.sharpness.alert-detail'),
      sharp: phrase('race.sharpness.sharp-detail'),
    },
    names: {
      sleepy: phrase('race.sharpness.sleepy'),
      alert: phrase('race.sharpness.alert'),
      sharp: phrase('race.sharpness.sharp'),
    },
    default: 'alert',
    label: phrase('race.sharpness.label'),
    help: phrase('race.sharpness.help', { names: ['sleepy', 'alert', 'sharp'].join(', ') }),
  },
};

/** Reads the options, with a deck as `parseDeckGame` takes it in place of a format of numbers. */
export function parseRaceConfig(input: unknown): Result<RaceConfig> {
  const { deck, ...settings } = fieldsOf(input);
  if (deck === undefined) return parseOptions(RACE_OPTIONS, isObject(input) ? settings : input);
  const { size, free, format, ...others } = settings;
  const game = parseDeckGame({ deck, size, free, format });
  if (!game.ok) return game;
  const { label } = RACE_OPTIONS.format;
  const config = parseOptions<RaceOptions>(
    { ...RACE_OPTIONS, format: { kind: 'text', label, parse: () => ok(game.value.format) } },
    { ...others, format: game.value.format },
  );
  return config.ok ? ok({ ...config.value, deck: game.value.deck }) : config;
}

/** A config with some valid values changed. Other cards keep its pattern if they have it. */
export function changeRace(config: RaceConfig, values: object): RaceConfig {
  const wanted = { ...config, ...values };
  const changed = parseRaceConfig(wanted);
  return unwrap(changed.ok ? changed : parseRaceConfig({ ...wanted, pattern: undefined }));
}

/** How long a ball lasts, unless it waits for the player. Words, questions and songs take longer. */
export function secondsPerBall({ pace, deck }: RaceConfig): number | undefined {
  if (pace === 'manual') return undefined;
  if (!deck) return SECONDS[pace];
  if (deck.items.some(({ song }) => song)) return 3 * SECONDS[pace];
  return (deck.items.some(({ questions }) => questions) ? 2 : 1.5) * SECONDS[pace];
}

/** For a deck it lacks the deck itself, which each app names in its own way. */
export function raceInvitation(config: RaceConfig, seed: Seed): Invitation {
  const { format, ...others } = RACE_OPTIONS;
  const options = spellOptions(config.deck ? others : { format, ...others }, config);
  return { path: ['bingo', 'race'], options: { ...options, seed } };
}
