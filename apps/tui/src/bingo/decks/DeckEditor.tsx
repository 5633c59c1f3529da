import { useDraft } from '@parlour/client/internal/screens';
import { ProblemError } from '@parlour/engine';
import { formatList } from '@parlour/engine/internal/decks';
import { list, say, t } from '@parlour/messages';
import { useMemo, useState, type ReactElement } from 'react';
import { Confirm } from '../../screen/dialogs.tsx';
import { Frame } from '../../screen/Frame.tsx';
import { useNavigation } from '../../screen/navigation.ts';
import { TextArea, useTextArea } from '../../screen/TextArea.tsx';
import { Prose } from '../../screen/text.tsx';
import { COLOUR } from '../../screen/theme.ts';
import { Beside } from './Beside.tsx';
import { describeLost, draftOf, readEdited, saveEdited, type Edited } from './editing.ts';
import { titleOf, type KnownDeck } from './library.ts';
import { leaveNews } from './news.ts';
import { SampleCard, useForecast } from './Sample.tsx';
import { gameOf, sizeOf, useCards } from './use-cards.ts';

/** A deck's list, with a live card. Every character is text here, so it has no help and no `q`. */
export function DeckEditor({ known }: { known: KnownDeck }): ReactElement {
  const navigation = useNavigation();
  const [cards] = useCards();
  const before = useMemo(() => formatList(known.deck.items).replace(/.$/u, '$&\n'), [known]);
  const [text, setText] = useDraft(draftOf(known), before);
  const area = useTextArea(text, setText);
  const read = useMemo(() => readEdited(known.deck, text), [known, text]);
  // The card stays as it last was while a line is wrong.
  const [deck, setDeck] = useState(known.deck);
  if (read.ok && read.value.deck !== deck) setDeck(read.value.deck);
  const game = useMemo(() => gameOf(deck, cards), [deck, cards]);
  const forecast = useForecast(game, cards.players);

  const save = async ({ deck: edited }: Edited): Promise<void> => {
    try {
      const done = await saveEdited(known, edited);
      setText(before);
      leaveNews(say(list(done?.notes ?? [], ' ')), done?.saved.id ?? '');
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      leaveNews(say(error));
    }
  };
  const finish = async (): Promise<void> => {
    // A list that cannot be read waits in its draft.
    const isDone = read.ok && (text !== before || before === '');
    if (isDone && read.value.lost.length > 0) {
      return navigation.replace(
        <Confirm
          title={titleOf(known)}
          question={t('terminal.decks.save-anyway')}
          hint={say(describeLost(read.value.lost))}
          onYes={() => save(read.value)}
        />,
      );
    }
    if (isDone) await save(read.value);
    navigation.back();
  };

  const { notes = [], lost = [] } = read.ok ? read.value : {};
  const remarks = say(list([lost.length > 0 && describeLost(lost), ...notes], ' '));
  const size = sizeOf(game, cards);
  const facts = [t('terminal.decks.items', { count: deck.items.length }), `${size}×${size}`];
  return (
    <Frame
      title={t('terminal.decks.title')}
      status={say(list([titleOf(known), ...facts], ' · '))}
      bindings={[
        {
          keys: ['escape'],
          does: read.ok ? t('terminal.decks.key.save') : t('terminal.key.back'),
          run: finish,
        },
        ...area.bindings({
          enter: t('terminal.decks.key.next-item'),
          tab: t('terminal.decks.key.answer'),
        }),
      ]}
    >
      <Beside
        share={0.36}
        wordRows={3}
        left={(room) => <TextArea area={area} room={room} hint={t('terminal.decks.editor-hint')} />}
        right={(room) => <SampleCard deck={deck} size={size} free={cards.free} room={room} />}
      >
        {read.ok && remarks !== '' && <Prose color={COLOUR.muted}>{remarks}</Prose>}
        {read.ok ? (
          <Prose>{forecast}</Prose>
        ) : (
          <Prose color={COLOUR.bad}>{say(read.problem)}</Prose>
        )}
      </Beside>
    </Frame>
  );
}
