import { formatOf, FORMATS, parseFormat, type DeckGame } from '@parlour/engine/internal/bingo';
import { t } from '@parlour/messages';
import type { PrintJob } from '@parlour/print/job';
import { freshSeed } from '@parlour/rng/seed';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { BadLink } from '../../play/bad-link.tsx';
import { WideLayout } from '../../play/layout.tsx';
import { replaceQuery, useQuery } from '../../shell/address.ts';
import { Button, ButtonLink } from '../../ui/button.tsx';
import { Loading } from '../../ui/loading.tsx';
import { usePlayers } from '../decks/use-players.ts';
import { isPlanned, usePlan, withDeck } from '../night/plan/use-plan.ts';
import styles from './cards.module.css';
import { CardsForm } from './form.tsx';
import { useChosenDeck } from './use-chosen-deck.ts';
import { nightWith, useMadeCards } from './use-made-cards.ts';

const DeckField = lazy(async () => ({ default: (await import('../decks/field.tsx')).DeckField }));

/** The code is public, so it need only differ from other series and be easy to copy off a card. */
const SERIES_LENGTH = 8;

const NUMBERS = Object.values(FORMATS).map(({ id }) => ({ format: id }));

/** The field takes the place of the button that had the focus. */
function takeFocus(field: HTMLElement | null): void {
  field?.querySelector('select')?.focus();
}

/** The query of a deck as the job has it, whatever edits follow. */
function ofVersion(named: string, job: PrintJob): string {
  const query = new URLSearchParams(named);
  query.set('deck', `${query.get('deck')!.split('@')[0]}@${formatOf(job).fingerprint}`);
  return String(query);
}

export function CardsScreen(): ReactNode {
  const query = useQuery();
  const [fresh] = useState(() => freshSeed(SERIES_LENGTH));
  const { game, named, choose } = useChosenDeck(query);
  const { add, inUse } = useMadeCards();
  const [plan, changePlan] = usePlan();
  const players = usePlayers().count;
  // Once it is shown, the deck's field stays, even if numbers are chosen in it.
  const [shownBy, show] = useState<'button' | 'choice'>();
  const format = parseFormat(query.get('format') ?? undefined);
  const series = query.get('seed');
  if (!format.ok) return <BadLink problem={format.problem} />;
  if (!game) return <Loading />;
  if (!game.ok) return <BadLink problem={game.problem} />;

  /** Once they are printed or handed out, the lobby offers them to a night of their game. */
  function hostWith(job: PrintJob): ReactNode {
    const made = inUse(job.format);
    if (made?.series !== job.series) return null;
    return <ButtonLink href={nightWith(made)}>{t('web.cards.host')}</ButtonLink>;
  }

  function note(job: PrintJob): void {
    add(job, job.deck && { title: job.deck.title, query: ofVersion(named, job) });
    // A plan that is under way keeps its game, and the lobby then warns of these cards.
    if (isPlanned(plan) || plan.series) return;
    changePlan(
      job.deck
        ? withDeck(plan, { format: job.format, deck: job.deck } as DeckGame)
        : { format: job.format, deckGame: undefined },
    );
  }

  /** The address keeps the series that was printed, so that a reload can reprint from it. */
  function remember(job: PrintJob): void {
    const printed = new URLSearchParams(job.deck ? named : { format: job.format });
    printed.set('seed', job.series);
    replaceQuery(printed);
    note(job);
  }

  return (
    <WideLayout title={t('web.cards.title')} summary={t('web.cards.summary')}>
      <div className={styles.cardFirst}>
        <CardsForm
          series={fresh}
          canChangeSeries
          formats={game.value ? [game.value] : NUMBERS}
          linked={{
            ...(query.has('format') && { format: format.value.id }),
            ...(series !== null && { series }),
          }}
          onUnlinked={() => replaceQuery('')}
          {...(game.value && players && { count: players })}
          onPrinted={remember}
          onHanded={note}
          onward={hostWith}
        >
          {game.value || shownBy ? (
            <Suspense>
              <div ref={shownBy === 'button' ? takeFocus : undefined}>
                <DeckField
                  value={game.value}
                  onChange={(...chosen) => {
                    show(shownBy ?? 'choice');
                    choose(...chosen);
                  }}
                />
              </div>
            </Suspense>
          ) : (
            <Button icon="plus" onClick={() => show('button')}>
              {t('web.cards.use-a-deck')}
            </Button>
          )}
        </CardsForm>
      </div>
    </WideLayout>
  );
}
