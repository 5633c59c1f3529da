import { kindIn, type CodeEntry, type ReplyEntry } from '@parlour/client/internal/bulls-and-cows';
import { fail } from '@parlour/engine';
import { phrase, t } from '@parlour/messages';
import { useState } from 'react';
import type { Binding, Bindings } from '../screen/keys.tsx';
import type { Scroll } from './History.tsx';

/** What the keys answer for a while, in place of typing a guess. */
type Prompt = 'noting' | 'giving-up';

export function describePrompt(prompt: Prompt, { colours, rules }: CodeEntry): string {
  return prompt === 'noting'
    ? t('terminal.bulls.notes.prompt', { kind: kindIn(colours, rules) })
    : t('terminal.bulls.give-up', { yes: 'y', no: 'n' });
}

export function hasLetters({ colours, rules }: CodeEntry): boolean {
  return kindIn(colours, rules) !== 'digit';
}

/** Typing, scrolling, taking notes and giving up, which work alike in a round and a duel. */
export interface Controls {
  readonly entry: CodeEntry;
  readonly scroll: Scroll;
  readonly prompt: Prompt | undefined;
  readonly bindings: readonly Binding[] | undefined;
  readonly startNoting: Binding;
  readonly startGivingUp: Binding;
}

const NOT_A_COUNT = fail('not-a-reply', phrase('terminal.bulls.not-a-count'));

export function useControls(
  entry: CodeEntry,
  scroll: Scroll,
  giveUp: () => Promise<void>,
): Controls {
  const [isGivingUp, setGivingUp] = useState(false);
  const prompt = isGivingUp ? 'giving-up' : entry.isNoting ? 'noting' : undefined;
  const agree = async (): Promise<void> => {
    entry.reset();
    await giveUp();
    setGivingUp(false);
  };
  const bindings: Record<Prompt, Binding[]> = {
    noting: [
      {
        keys: ['text'],
        label: t('terminal.bulls.key.digit', { kind: kindIn(entry.colours, entry.rules) }),
        takesLetters: hasLetters(entry),
        does: t('terminal.bulls.key.change-note'),
        run: entry.press,
      },
      { keys: ['tab', 'enter', 'escape'], does: t('terminal.key.done'), run: entry.toggleNoting },
    ],
    'giving-up': [
      { keys: ['y'], does: t('terminal.bulls.key.give-up'), run: agree },
      {
        keys: ['n', 'escape', 'enter'],
        does: t('terminal.bulls.key.keep-playing'),
        run: () => setGivingUp(false),
      },
    ],
  };
  return {
    entry,
    scroll,
    prompt,
    bindings: prompt && bindings[prompt],
    startNoting: { keys: ['tab'], does: t('terminal.bulls.key.notes'), run: entry.toggleNoting },
    startGivingUp: {
      keys: ['g'],
      does: t('terminal.bulls.key.give-up'),
      run: () => entry.report().then(() => setGivingUp(true)),
    },
  };
}

export function codeKeys(entry: CodeEntry): Binding[] {
  return [
    ...cursorKeys(entry),
    symbolKeys(entry),
    {
      keys: ['backspace', 'delete'],
      does: t('terminal.key.erase'),
      isTyping: true,
      run: entry.erase,
    },
  ];
}

/** The keys of a duel's result. The other side may end it while a guess is being typed. */
export function resultKeys(entry: CodeEntry, bindings: Bindings): Bindings {
  return bindings.map((binding) => binding && { ...binding, takesLetters: hasLetters(entry) });
}

/** A space ends a colour's name. */
export function symbolKeys(entry: CodeEntry): Binding {
  return {
    keys: entry.colours ? ['text', 'space'] : ['text'],
    does: t('terminal.key.type'),
    isTyping: true,
    takesLetters: hasLetters(entry),
    run: (key) => entry.press(key === 'space' ? ' ' : key),
  };
}

/** Nobody can aim at a digit of a hidden secret. */
export function cursorKeys({ role, move }: CodeEntry): Binding[] {
  const run = (key: string): void => move(key === 'left' ? -1 : 1);
  return role === 'hidden'
    ? []
    : [{ keys: ['left', 'right'], does: t('terminal.bulls.key.move'), run }];
}

/** These go before a screen's own keys, so that the letters of `1S2B` reach the reply. */
export function replyKeys(reply: ReplyEntry, entry: CodeEntry): Binding {
  const press = (key: string): unknown =>
    reply.takes(key) ? reply.press(key) : '=:/,'.includes(key) || entry.report(NOT_A_COUNT);
  return {
    keys: ['text', ...[...'abcsw'].filter(reply.takes)],
    does: t('terminal.key.type'),
    isTyping: true,
    takesLetters: hasLetters(entry),
    run: press,
  };
}
