import { findShippedDeck, type SavedDeck } from '@parlour/client/internal/decks';
import { quoted } from '@parlour/engine/internal/shared';
import { t } from '@parlour/messages';
import { lazy, useEffect, useMemo, useState, type ReactNode } from 'react';
import { useQuery } from '../../shell/address.ts';
import { ButtonLink } from '../../ui/button.tsx';
import { DeadEnd } from '../../ui/dead-end.tsx';
import { Loading } from '../../ui/loading.tsx';
import { Library } from './library.tsx';
import { inTurn, shelf } from './saved.ts';

const Editor = lazy(async () => ({ default: (await import('./editor.tsx')).Editor }));
const Shipped = lazy(async () => ({ default: (await import('./shipped.tsx')).Shipped }));

export function DecksScreen(): ReactNode {
  const id = useQuery().get('deck');
  const shipped = useMemo(() => (id ? findShippedDeck(id) : undefined), [id]);
  if (!id) return <Library />;
  return shipped ? <Shipped id={id} deck={shipped} /> : <Saved key={id} id={id} />;
}

function Saved({ id }: { id: string }): ReactNode {
  const [saved, setSaved] = useState<SavedDeck | 'missing'>();
  useEffect(() => {
    const read = (): void =>
      void inTurn(() => shelf.find(id)).then((found) => setSaved(found ?? 'missing'));
    read();
    return shelf.watch(read);
  }, [id]);
  if (!saved) return <Loading />;
  if (saved !== 'missing') return <Editor saved={saved} />;
  return (
    <DeadEnd
      tiles="???"
      title={t('web.decks.missing')}
      advice={t('web.decks.not-here', { id: quoted(id) })}
    >
      <ButtonLink href="/bingo/decks" tone="primary">
        {t('web.decks.all')}
      </ButtonLink>
    </DeadEnd>
  );
}
