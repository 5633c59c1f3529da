import { checkSingleCards, movesAfterLinks } from '@parlour/client/internal/night';
import { useDraft, useRefusal } from '@parlour/client/internal/screens';
import { formatOf } from '@parlour/engine/internal/bingo';
import { say, t } from '@parlour/messages';
import { USUAL_COUNT } from '@parlour/print/job';
import type { ReactNode } from 'react';
import { Select } from '../../ui/form.tsx';
import { Remark } from '../../ui/panel.tsx';
import type { Hosting } from '../night/host/use-hosting.ts';
import { HandOut } from './hand-out.tsx';

/** Hands out a night's single cards, and brings them into play. */
export function NightLinks({ night }: { night: Hosting }): ReactNode {
  const { view, host, desk, place } = night;
  const [problem, report] = useRefusal(view);
  const [chosen, choose] = useDraft(`${place}/links-format`, '');
  const games = new Map([view, ...host.unplayed].map((game) => [game.format as string, game]));
  const game = games.get(chosen) ?? view;
  const { books = 0 } = view;
  return (
    <>
      {games.size > 1 && (
        <Select
          label={t('web.links.format')}
          value={game.format}
          onChange={({ target }) => choose(target.value)}
        >
          {[...games].map(([id, one]) => (
            <option key={id} value={id}>
              {say(formatOf(one).name)}
            </option>
          ))}
        </Select>
      )}
      <HandOut
        game={game}
        series={view.series}
        // The count grows as links go out, so it is no reason to stop.
        usual={[[books + 1, books + Math.max(host.cards, USUAL_COUNT)]]}
        check={(serials) => checkSingleCards(view, serials)}
        onHanded={(handed) => void desk.playAll(movesAfterLinks(view, handed)).then(report)}
        problem={problem}
      />
      {view.currency && <Remark>{t('web.takings.at-till')}</Remark>}
    </>
  );
}
