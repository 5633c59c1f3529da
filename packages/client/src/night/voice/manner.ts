import { fieldsOf } from '@parlour/engine';
import { currentLanguage } from '@parlour/messages';
import { localeOf } from '@parlour/messages/languages';

/** A voice of the device. Without a name, any that speaks the language. */
export interface Speaker {
  /** A tag such as `es-MX`. It need not be one of Parlour's languages, since any voice reads numbers. */
  readonly language: string;
  readonly name?: string | undefined;
}

/** Nicknames by ball. An empty one stands for none. */
export type Nicknames = Readonly<Record<number, string>>;

/** How the balls are spoken, whatever the language of the screen. */
export interface Manner {
  /** Left out, a voice in the screen's language. */
  readonly first?: Speaker | undefined;
  /** Repeats each call after the first. */
  readonly second?: Speaker | undefined;
  /** As a multiple of the voice's own. */
  readonly speed: number;
  readonly twice: boolean;
  /** Follows 13 with "1, 3", since it sounds like 30 in a hall. A nickname does the same job. */
  readonly digits: boolean;
  /** The host's changes to the traditional nicknames, by {@link tongueOf} a speaker. */
  readonly own: Readonly<Record<string, Nicknames>>;
}

export type MannerChange = (manner: Manner) => Manner;

/** Where a device keeps its manner, as text. Either may throw. */
export interface MannerStore {
  readonly load: () => string | null;
  readonly save: (text: string) => void;
}

const VERSION = 1;

export const SPEED = { least: 0.5, most: 2 } as const;

/** Fills in what was stored. */
export function mannerOf(stored: unknown): Manner {
  const { first, second, speed, twice, digits, own } = fieldsOf(stored);
  return {
    first: speakerOf(first),
    second: speakerOf(second),
    speed: typeof speed === 'number' ? Math.min(Math.max(speed, SPEED.least), SPEED.most) : 1,
    twice: twice === true,
    digits: digits !== false,
    own: fieldsOf(own) as Manner['own'],
  };
}

export function loadManner(store: MannerStore | undefined): Manner {
  return mannerOf(readStored(store));
}

/** Gives whether it is stored. What a newer release wrote is left as it is. */
export function saveManner(store: MannerStore | undefined, change: MannerChange): boolean {
  const stored = readStored(store);
  if (Number(stored.version) > VERSION) return false;
  try {
    store?.save(JSON.stringify({ version: VERSION, ...change(mannerOf(stored)) }));
    return true;
  } catch {
    return false;
  }
}

function readStored(store: MannerStore | undefined): Readonly<Record<string, unknown>> {
  try {
    return fieldsOf(JSON.parse(store?.load() ?? '{}'));
  } catch {
    return {};
  }
}

export function speakersOf({ first, second }: Pick<Manner, 'first' | 'second'>): Speaker[] {
  const usual = { language: localeOf(currentLanguage()) };
  return second ? [first ?? usual, second] : [first ?? usual];
}

/** A language without its region: `es`. Android writes `es_MX`. */
export function tongueOf({ language }: Speaker): string {
  return language.toLowerCase().split(/[-_]/)[0]!;
}

function speakerOf(stored: unknown): Speaker | undefined {
  const { language, name } = fieldsOf(stored);
  if (typeof language !== 'string') return undefined;
  return typeof name === 'string' ? { language, name } : { language };
}
