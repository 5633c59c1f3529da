import { useRace, type RaceSession } from '@parlour/client/internal/bingo';
import {
  nameRace,
  raceGame,
  raceInvitation,
  formatOf,
  type DeckGame,
  type RaceConfig,
} from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { useMemo, type ReactNode } from 'react';
import { BadLink } from '../../play/bad-link.tsx';
import { WideLayout } from '../../play/layout.tsx';
import { formatQuery } from '../../play/query.ts';
import { SaveNotices } from '../../play/save-notices.tsx';
import { ShareButton } from '../../play/share.tsx';
import { useRounds } from '../../play/use-rounds.ts';
import { useSession } from '../../play/use-session.ts';
import { replaceQuery, useQuery } from '../../shell/address.ts';
import { Loading } from '../../ui/loading.tsx';
import { Panel } from '../../ui/panel.tsx';
import { CallBoard } from '../board.tsx';
import { deckQueryIn, useLinkedDeck } from '../decks/use-linked-deck.ts';
import { addressWith, type NamedDeck } from './address.ts';
import { Arena } from './arena.tsx';
import styles from './arena.module.css';
import { RulesButton } from './rules.tsx';
import { Settings } from './settings.tsx';

export function RaceScreen(): ReactNode {
  const query = useQuery();
  const linked = useLinkedDeck(query);
  if (!linked) return <Loading />;
  if (!linked.ok) return <BadLink problem={linked.problem} />;
  const deckQuery = linked.value ? deckQueryIn(query) : '';
  return <Races key={deckQuery} game={linked.value} query={deckQuery} />;
}

function Races({ game, query }: { game: DeckGame | undefined; query: string }): ReactNode {
  const address = useMemo(() => addressWith(game && { game, query }), [game, query]);
  const { wish, ask, again } = useRounds(address);
  const session = useSession(raceGame, wish);
  if (!wish.ok) return <BadLink problem={wish.problem} />;
  if (!session) return <Loading />;

  const { seed } = wish.value;
  function deal(config: RaceConfig, named: NamedDeck | undefined): void {
    if (!named || named.query === query) return ask({ config, seed, fresh: true });
    replaceQuery(formatQuery(addressWith(named), config, seed));
    scrollTo({ top: 0 });
  }

  const { id } = session.snapshot().record;
  return <Round key={id} session={session} onDeal={deal} onAgain={again} />;
}

interface RoundProps {
  session: RaceSession;
  onDeal: (config: RaceConfig, named: NamedDeck | undefined) => void;
  onAgain: (config: RaceConfig) => void;
}

function Round({ session, onDeal, onAgain }: RoundProps): ReactNode {
  const race = useRace(session);
  const { record, view, notices } = race;
  const { config, seed } = record;
  const tools = (
    <>
      <RulesButton config={config} />
      {!config.deck && (
        <ShareButton invitation={raceInvitation(config, seed)} gives={t('web.race.share-gives')} />
      )}
    </>
  );
  return (
    <WideLayout title={t('screen.race.title')} summary={say(nameRace(view))} tools={tools}>
      <SaveNotices notices={notices} />
      <Arena race={race} onAgain={() => onAgain(config)} />
      <div className={styles.below}>
        <Settings config={config} onDeal={onDeal} />
        <Panel title={t('web.bingo.called-so-far')}>
          <CallBoard format={formatOf(view)} called={view.called} />
        </Panel>
      </div>
    </WideLayout>
  );
}
