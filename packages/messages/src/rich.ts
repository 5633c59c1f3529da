import { createElement, Fragment, type ReactNode } from 'react';
import type { MessageId, ValuesOf } from './phrase.ts';
import { fill } from './say.ts';

/** A message with tags, such as `<b>…</b>`. Each tag's value is a function that draws its text. */
export function rich<Id extends MessageId>(id: Id, ...values: ValuesOf<Id, ReactNode>): ReactNode;
export function rich(id: string, values?: object): ReactNode {
  return createElement(Fragment, null, ...([fill(id, values)].flat() as ReactNode[]));
}
