import type { RoomGameName } from '@parlour/engine/internal/shared';
import { useEffect, useState, type ReactNode } from 'react';
import { ButtonLink } from '../ui/button.tsx';
import { listVisits, watchVisits, type Visit } from './visits.ts';

const MOST_CLOSED = 3;

export function VisitList({ game }: { game?: RoomGameName }): ReactNode {
  const [visits, setVisits] = useState<readonly Visit[]>([]);
  useEffect(() => {
    const read = (): void => void listVisits().then(setVisits);
    read();
    return watchVisits(read);
  }, []);
  const wanted = visits.filter((visit) => visit.game === (game ?? visit.game));
  const shown = [
    ...wanted.filter(({ closed }) => !closed),
    ...wanted.filter(({ closed }) => closed).slice(0, MOST_CLOSED),
  ];
  if (shown.length === 0) return null;
  return (
    <ul aria-label="Your rooms" className="ruled">
      {shown.map(({ code, title, isHost, closed, at }) => (
        <li key={code}>
          <p>
            <strong>{title}</strong>{' '}
            <small>
              {code} · {new Date(at).toLocaleDateString('en-GB', { dateStyle: 'medium' })}
              {isHost && ' · host'}
            </small>
          </p>
          <ButtonLink href={`/room/${code}`}>
            {closed ? 'Results' : 'Return'}
            <span className="spoken"> {code}</span>
          </ButtonLink>
        </li>
      ))}
    </ul>
  );
}
