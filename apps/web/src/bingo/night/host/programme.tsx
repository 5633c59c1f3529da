import {
  followNight,
  isProgramme,
  movesToReplan,
  warnOfChangedDecks,
} from '@parlour/client/internal/night';
import {
  countInPlay,
  gamesOf,
  givenTitle,
  withoutRepeatedDecks,
  withRepeatedDecks,
  type GamePlan,
} from '@parlour/engine/internal/night';
import { say, t } from '@parlour/messages';
import { useMemo, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Choice, Field } from '../../../ui/form.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { Panel, Remark } from '../../../ui/panel.tsx';
import { Games } from '../plan/games.tsx';
import { LastBall } from '../plan/last-ball.tsx';
import { ChangedBooks } from './changed-books.tsx';
import { MoveForm } from './move-form.tsx';
import type { Hosting } from './use-hosting.ts';
import { NO_EDITS, useProgrammeEdits } from './use-programme-edits.ts';

export function Programme({ night, onDone }: { night: Hosting; onDone: () => void }): ReactNode {
  const { view, host, desk } = night;
  const [edits, setEdits] = useProgrammeEdits(night);
  const isReady = view.status === 'ready';
  const title = typeof edits.title === 'string' ? edits.title : givenTitle(view);
  const lastBall = typeof edits.lastBall === 'boolean' ? edits.lastBall : host.lastBall;
  const games = useMemo(
    () =>
      isProgramme(edits.games) && isProgramme(edits.had)
        ? followNight(withRepeatedDecks(edits.games), withRepeatedDecks(edits.had), host.unplayed)
        : host.unplayed,
    [edits.games, edits.had, host.unplayed],
  );
  const warning = warnOfChangedDecks(view, games);

  function change(changed: {
    title?: string;
    lastBall?: boolean;
    games?: readonly GamePlan[];
  }): void {
    const next = { title, lastBall, games, ...changed };
    const hasOtherGames = JSON.stringify(next.games) !== JSON.stringify(host.unplayed);
    setEdits({
      ...(next.title !== givenTitle(view) && { title: next.title }),
      ...(next.lastBall !== host.lastBall && { lastBall: next.lastBall }),
      ...(hasOtherGames && {
        games: withoutRepeatedDecks(next.games),
        had: withoutRepeatedDecks(host.unplayed),
      }),
    });
  }

  function leave(): void {
    setEdits(NO_EDITS);
    onDone();
  }

  return (
    <MoveForm
      night={night}
      play={async () => {
        const moves = movesToReplan(view, { title, lastBall, games });
        return moves.ok ? desk.playAll(moves.value) : moves;
      }}
      onDone={leave}
    >
      <ChangedBooks view={view} />
      <Panel>
        <Field
          label={t('web.plan.night-title')}
          placeholder={t('night.untitled')}
          value={title}
          onChange={({ target }) => change({ title: target.value })}
        />
        <LastBall
          isOn={lastBall}
          from={isReady ? undefined : host.firstUnplayed}
          onChange={(isOn) => change({ lastBall: isOn })}
        />
        <Remark>
          {isReady
            ? t('web.plan.changes-commitment', { game: view.game })
            : t('web.plan.begun', { game: view.game })}
        </Remark>
      </Panel>
      <Games
        games={games}
        onChange={(changed) => change({ games: changed })}
        first={host.firstUnplayed}
        fewest={isReady ? 1 : 0}
        cards={countInPlay(view)}
        usual={{ format: view.format, deck: host.deck }}
        currency={view.currency}
        books={view.books ?? 0}
        night={{
          played: gamesOf(view).slice(0, host.firstUnplayed - 1),
          unplayed: host.unplayed,
        }}
      />
      {warning && (
        <Panel>
          <Notice>{say(warning)}</Notice>
          <Choice key={say(warning)} type="checkbox" required label={t('web.plan.new-cards')} />
        </Panel>
      )}
      <ButtonRow pinned>
        <Button type="submit" tone="primary">
          {t('web.plan.save')}
        </Button>
        <Button onClick={leave}>{t('web.plan.cancel')}</Button>
      </ButtonRow>
    </MoveForm>
  );
}
