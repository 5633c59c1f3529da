import {
  choiceOf,
  COLOUR_NAMES,
  coloursFor,
  describeRulesIn,
  nameColour,
  parseBox,
  readBox,
  rulesAcross,
  type CodeEntry,
  type Colours,
} from '@parlour/client/internal/bulls-and-cows';
import { unwrap } from '@parlour/engine';
import { RULE_SETS, type Rules } from '@parlour/engine/internal/bulls-and-cows';
import { errorOf, quoted } from '@parlour/engine/internal/shared';
import { list, phrase, say, t } from '@parlour/messages';
import type { ReactElement } from 'react';
import { Ask } from '../../screen/dialogs.tsx';
import type { Binding } from '../../screen/keys.tsx';
import type { Navigation } from '../../screen/navigation.ts';
import { keepChoice } from './kept.ts';
import { Switch, type Way } from './Switch.tsx';

/** Gives the screen of a game under other rules. */
export type OpenRules = (rules: Rules) => Promise<ReactElement>;

/** The key that chooses digits or colours, or a box's own. Without `openRules`, the rules stay. */
export function coloursKey(
  { rules, colours }: CodeEntry,
  navigation: Navigation,
  openRules?: OpenRules,
): Binding | false {
  function wayTo(inColours: boolean): Way | false {
    const name = rulesAcross(rules, inColours);
    const isShown = inColours === !!colours;
    const other = name && !isShown ? RULE_SETS[name] : undefined;
    if (other && !openRules) return false;
    const next = other ?? rules;
    return {
      name: inColours ? t('screen.colours.colours') : t('screen.colours.digits'),
      detail: say(describeRulesIn(coloursFor(next, { on: inColours }), next)),
      isShown,
      async take() {
        if (!isShown) keepChoice(next, choiceOf(inColours));
        if (other) navigation.replaceOpener(await openRules!(other));
        else navigation.back();
      },
    };
  }
  const ways = rules.words ? [] : [wayTo(false), wayTo(true)].filter((way) => way !== false);
  const box = colours && <BoxQuestion rules={rules} colours={colours} />;
  if (box && ways.length > 1) {
    const take = (): void => navigation.replace(box);
    ways.push({ name: t('screen.colours.box'), detail: nameBox(colours), take });
  }
  const screen = ways.length > 1 ? <Switch ways={ways} /> : box;
  const run = (): void => navigation.open(screen!);
  return !!screen && { keys: ['p'], does: t('terminal.colours.key'), run };
}

function nameBox(colours: Colours): string {
  const names = colours.map(({ name }) => nameColour(name));
  return say(list(names, ', '));
}

function BoxQuestion({ rules, colours }: { rules: Rules; colours: Colours }): ReactElement {
  function submit(answer: string, { back }: Navigation): void {
    // The usual refusal lists the colours, which are in sight here.
    const unknown = answer.split(/[\s,;]+/).find((word) => {
      const read = readBox(word);
      return !read.ok && read.problem.code === 'not-a-colour';
    });
    if (unknown) {
      throw errorOf('not-a-colour', phrase('terminal.colours.unknown', { given: quoted(unknown) }));
    }
    keepChoice(rules, { box: unwrap(parseBox(rules, answer)) });
    back();
  }
  return (
    <Ask
      title={t('screen.colours.box')}
      question={t('terminal.colours.question', { count: rules.symbols })}
      hint={t('terminal.colours.known', { colours: list(COLOUR_NAMES.map(nameColour)) })}
      suggestion={nameBox(colours)}
      draft={`box/${rules.symbols}`}
      submit={submit}
    />
  );
}
