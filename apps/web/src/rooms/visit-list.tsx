import { titleOfRoom, type RoomGameName } from '@parlour/engine/internal/shared';
import { formatDate, say, t } from '@parlour/messages';
import type { ReactNode } from 'react';
import { ButtonLink } from '../ui/button.tsx';
import { useVisits } from './use-visits.ts';
import type { Visit } from './visits.ts';

const MOST_CLOSED = 3;

export function VisitList({ game }: { game?: RoomGameName }): ReactNode {
  const visits = useVisits() ?? [];
  const wanted = visits.filter((visit) => visit.game === (game ?? visit.game));
  return wanted.length > 0 && <Visits visits={wanted} />;
}

export function Visits({ visits }: { visits: readonly Visit[] }): ReactNode {
  const shown = [
    ...visits.filter(({ closed }) => !closed),
    ...visits.filter(({ closed }) => closed).slice(0, MOST_CLOSED),
  ];
  return (
    <ul aria-label={t('web.room.yours')} className="ruled">
      {shown.map(({ code, game, name, title, isHost, closed, at }) => (
        <li key={code}>
          <p>
            <strong>{title ?? say(titleOfRoom(game, name))}</strong>{' '}
            <small>
              {code} · {formatDate(new Date(at), { dateStyle: 'medium' })}
              {isHost && ` · ${t('web.room.host')}`}
            </small>
          </p>
          <ButtonLink href={`/room/${code}`}>
            {closed ? t('web.room.results') : t('web.room.return')}
            <span className="spoken"> {code}</span>
          </ButtonLink>
        </li>
      ))}
    </ul>
  );
}
