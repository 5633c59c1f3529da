import type { Messages } from '../dist/types.js';

/** A message's id and its values. It is plain data, so it passes through JSON and to workers. */
export interface Phrase {
  readonly id: string;
  readonly values?: Readonly<Record<string, Words>>;
}

/** Whatever can be said in the reader's language. A string, such as a name, is said as it is. */
export type Words =
  | string
  | number
  | Phrase
  | { readonly items: readonly Words[]; readonly joiner: Joiner }
  | { readonly figure: number; readonly options?: Intl.NumberFormatOptions }
  | { readonly lower: Words }
  | { readonly message: string };

/** "1, 2 and 3", "1, 2 or 3", or a separator that is the same in every language. */
export type Joiner = 'and' | 'or' | ' ' | ', ' | ' · ' | '\n';

export type MessageId = keyof Messages;

/** The values that a message needs, as a function's last argument or none. */
export type ValuesOf<Id extends MessageId, Part = never> = Messages<Part>[Id] extends undefined
  ? []
  : [values: Messages<Part>[Id]];

/** A message to be said later. The id must be written out in the call, for the build to find it. */
export function phrase<Id extends MessageId>(id: Id, ...values: ValuesOf<Id>): Phrase;
export function phrase(id: string, values?: Record<string, Words>): Phrase {
  return values ? { id, values } : { id };
}

/** Several things as one. An item may be left out with `wanted && item`. */
export function list(items: readonly (Words | false | undefined)[], joiner: Joiner = 'and'): Words {
  return { items: items.filter((item) => item !== false && item !== undefined), joiner };
}

/** A number, written as the language writes it: "12,345" or "12 345". */
export function figure(number: number, options?: Intl.NumberFormatOptions): Words {
  return options ? { figure: number, options } : { figure: number };
}

/** A number with so many decimal places: "5.21" or "5,21". */
export function decimal(number: number, places: number): Words {
  return figure(number, { minimumFractionDigits: places, maximumFractionDigits: places });
}

/** A title as it stands within a sentence: "four corners", "letter T". */
export function lower(title: Words): Words {
  return { lower: title };
}
