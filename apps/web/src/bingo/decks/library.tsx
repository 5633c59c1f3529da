import { shippedDecks } from '@parlour/client/internal/decks';
import type { Result } from '@parlour/engine';
import type { Deck } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { WideLayout } from '../../play/layout.tsx';
import { openPage, replacePage } from '../../shell/address.ts';
import { Button, ButtonRow } from '../../ui/button.tsx';
import { FileButton } from '../../ui/file-button.tsx';
import { Link } from '../../ui/link.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Remark } from '../../ui/panel.tsx';
import { Face } from '../face.tsx';
import { DropZone } from './drop-zone.tsx';
import styles from './library.module.css';
import { pageOfDeck } from './query.ts';
import { openBlank } from './saved.ts';
import { sweepMedia } from './sweep.ts';
import { useDecks } from './use-decks.ts';
import { describeItems, nameDeck } from './words.ts';

type Opened = Result<string> | Result<string>[];

const readers = (): Promise<typeof import('./opening.ts')> => import('./opening.ts');

const SAMPLES = 3;

/** The saved and the shipped decks, and the ways to get another. */
export function Library(): ReactNode {
  const saved = useDecks();
  const [shipped] = useState(() => shippedDecks());
  const [problems, setProblems] = useState<string[]>([]);
  const [isBusy, setBusy] = useState(false);

  async function open(
    opening: Promise<Opened>,
    go: (link: string) => void = openPage,
  ): Promise<void> {
    setBusy(true);
    const opened = await opening.catch(() => undefined);
    setBusy(false);
    if (!opened) return setProblems([t('web.decks.not-loaded')]);
    const all = [opened].flat();
    setProblems(all.flatMap((one) => (one.ok ? [] : say(one.problem))));
    if (all.length === 1 && all[0]!.ok) go(pageOfDeck(all[0]!.value));
    else saved?.refresh();
  }

  const onFiles = (files: File[]): void =>
    void open(readers().then(({ openFiles }) => openFiles(files)));
  const followLink = useEffectEvent(() => {
    const { hash } = location;
    if (hash)
      void open(
        readers().then(({ openLink }) => openLink(hash)),
        replacePage,
      );
  });
  useEffect(() => {
    const follow = (): void => followLink();
    follow();
    void sweepMedia();
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);

  return (
    <WideLayout title={t('web.decks.title')} summary={t('web.decks.summary')}>
      <DropZone onFiles={onFiles} />
      <ButtonRow>
        <Button tone="primary" icon="plus" onClick={() => void open(openBlank())}>
          {t('web.decks.new')}
        </Button>
        <FileButton icon="folder" multiple onFile={(...files) => onFiles(files)}>
          {t('web.decks.open-file')}
        </FileButton>
      </ButtonRow>
      <div role="status">
        <Remark>{isBusy ? t('web.decks.opening') : t('web.decks.which-files')}</Remark>
      </div>
      {problems.length > 0 && (
        <Notice onDismiss={() => setProblems([])}>
          {problems.map((problem, index) => (
            <p key={index}>{problem}</p>
          ))}
        </Notice>
      )}
      {saved?.problems.map((problem, index) => (
        <Notice key={index}>{say(problem)}</Notice>
      ))}
      {saved && (
        <>
          <Shelf title={t('web.decks.yours')} decks={saved.decks} />
          <Shelf title={t('web.decks.shipped')} decks={shipped} />
        </>
      )}
    </WideLayout>
  );
}

interface ShelfProps {
  title: string;
  decks: readonly { id: string; deck: Deck }[];
}

function Shelf({ title, decks }: ShelfProps): ReactNode {
  if (decks.length === 0) return null;
  return (
    <section className={styles.shelf}>
      <h2>{title}</h2>
      <ul>
        {decks.map(({ id, deck }) => (
          <li key={id}>
            <Link href={pageOfDeck(id)}>
              <span aria-hidden className={styles.samples} translate="no">
                {Array.from({ length: SAMPLES }, (_, place) => {
                  const item = deck.items[Math.floor((place * deck.items.length) / SAMPLES)];
                  return (
                    <span key={place} className="piece">
                      {item && <Face item={item} />}
                    </span>
                  );
                })}
              </span>
              <strong translate="no">{nameDeck(deck)}</strong> <small>{describeItems(deck)}</small>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
