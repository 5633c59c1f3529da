import {
  COLOUR_NAMES,
  coloursFor,
  nameColour,
  type CodeEntry,
} from '@parlour/client/internal/bulls-and-cows';
import { unwrap } from '@parlour/engine';
import { list, say, t } from '@parlour/messages';
import { Ask } from '../../screen/dialogs.tsx';
import type { Binding } from '../../screen/keys.tsx';
import type { Navigation } from '../../screen/navigation.ts';
import { parseChoice } from './choice.ts';
import { keepChoice } from './kept.ts';

/** The key that asks for the box's own colours, or for digits in their place. */
export function coloursKey({ rules, colours }: CodeEntry, navigation: Navigation): Binding | false {
  const names = (colours ?? coloursFor(rules, { on: true }))?.map(({ name }) => nameColour(name));
  const ask = (): void =>
    navigation.open(
      <Ask
        title={t('terminal.colours.title')}
        question={t('terminal.colours.question', { count: rules.symbols, on: 'on', off: 'off' })}
        hint={t('terminal.colours.known', { colours: list(COLOUR_NAMES.map(nameColour)) })}
        suggestion={colours ? say(list(names!, ', ')) : 'on'}
        draft={`box/${rules.symbols}`}
        submit={(answer, { back }) => {
          keepChoice(rules, unwrap(parseChoice(rules, answer)));
          back();
        }}
      />,
    );
  return !!names && { keys: ['p'], does: t('terminal.colours.key'), run: ask };
}
