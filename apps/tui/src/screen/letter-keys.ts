// Where letters are typed into a code, no letter alone is a command: each follows a `!`.
import { t } from '@parlour/messages';
import { useState } from 'react';
import type { Binding } from './keys.tsx';

const PREFIX = '!';

const isLetter = (key: string): boolean => /^[a-z]$/.test(key);

/** A command's key as it must be pressed. */
export function commandKey(letter: string, takesLetters: boolean): string {
  return takesLetters ? PREFIX + letter : letter;
}

/** The bindings that work now. After a `!`, they are the commands that it leads to. */
export function useLetterKeys(bindings: readonly Binding[]): readonly Binding[] {
  const [isPrefixed, setPrefixed] = useState(false);
  if (!bindings.some(({ takesLetters }) => takesLetters)) {
    // The other player may end a game between the two keys.
    if (isPrefixed) setPrefixed(false);
    return bindings;
  }
  if (!isPrefixed) {
    const does = t('terminal.key.command');
    const prefix = { keys: [PREFIX], does, isTyping: true, run: () => setPrefixed(true) };
    return [...bindings.map(behindPrefix), prefix];
  }
  const cancel = (): void => setPrefixed(false);
  const commands = bindings
    .filter(({ isTyping, keys }) => !isTyping && keys.some((key) => isLetter(key) || key === '?'))
    .map(({ keys, does, run }) => ({
      keys: keys.filter((key) => key.length === 1),
      does,
      run(key: string): unknown {
        cancel();
        return run(key);
      },
    }));
  const others = ['escape', 'backspace', 'enter', 'text'];
  return [...commands, { keys: others, does: t('terminal.key.cancel'), run: cancel }];
}

/** No press is called `!h`, so such a key only shows in the footer and the help. */
function behindPrefix(binding: Binding): Binding {
  if (binding.isTyping || !binding.keys.some(isLetter)) return binding;
  const keys = binding.keys.map((key) => commandKey(key, isLetter(key)));
  return { ...binding, keys, ...(binding.label && { label: PREFIX + binding.label }) };
}
