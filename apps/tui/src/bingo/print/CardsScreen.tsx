import { QUICK_FORMAT } from '@parlour/client/internal/night';
import { FORMATS } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { USUAL_COUNT } from '@parlour/print/job';
import { useState, type ReactElement } from 'react';
import { useNavigation } from '../../screen/navigation.ts';
import { takeNews } from '../decks/news.ts';
import { Choices, type Choice } from '../night/Choices.tsx';
import { askToPrint } from './ask-cards.tsx';
import { latestPrinted, printedOf } from './printed.ts';

/** Prints cards of numbers apart from a night, and leads to the decks. */
function CardsScreen(): ReactElement {
  const { open } = useNavigation();
  const [news] = useState(takeNews);
  const numbers = Object.values(FORMATS).map(({ id: format, name }): Choice => {
    const printed = printedOf({ format });
    return {
      label: say(name),
      aside: printed && t('terminal.cards.printed', { ...printed }),
      hint: printed ? t('terminal.cards.more-hint') : t('terminal.cards.hint'),
      run: () => open(askToPrint({ format }, printed?.cards ?? USUAL_COUNT)),
    };
  });
  const decks = {
    label: t('terminal.cards.decks'),
    hint: t('terminal.cards.decks-hint'),
    run: async () => open(await (await import('../decks/DecksScreen.tsx')).openDecks()),
  };
  return (
    <Choices
      title={t('terminal.menu.cards')}
      choices={[...numbers, decks]}
      first={Object.keys(FORMATS).indexOf(latestPrinted()?.format ?? QUICK_FORMAT)}
      news={news}
      stays
    />
  );
}

export function openCards(): ReactElement {
  return <CardsScreen />;
}
