import type { Seat } from '@parlour/engine';
import { isWaiting, nightMove, type Guest, type NightView } from '@parlour/engine/internal/night';
import { counted, formatNumber } from '@parlour/engine/internal/shared';
import type { RoomClient } from '@parlour/client/internal/rooms';
import { useDraft } from '@parlour/client/internal/screens';
import { useSnapshot } from '@parlour/client/react';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.tsx';
import { ConfirmButtons, Dialog } from '../../ui/dialog.tsx';
import { Field } from '../../ui/form.tsx';
import { Notice } from '../../ui/notice.tsx';
import { Panel, Remark } from '../../ui/panel.tsx';
import { usePlay } from '../use-play.ts';

/** A page's worth. The search reaches the rest, however large the hall. */
const PAGE = 6;

type SeatedGuest = Guest & { readonly seat: Seat };

export function GuestList({ room }: { room: RoomClient<NightView> }): ReactNode {
  const { view } = useSnapshot(room);
  const { host, players } = view;
  const [query, setQuery] = useDraft(`room/${room.pass.code}/search`, '');
  const [most, setMost] = useState(PAGE);
  const [leaving, setLeaving] = useState<SeatedGuest>();
  const [play, problem] = usePlay(room);
  const wanted = query.trim().toLowerCase();
  const found = host!.guests
    .map((guest, index): SeatedGuest => ({ ...guest, seat: index + 1 }))
    .filter(({ removed }) => !removed)
    .filter(({ name, serials }) => name.toLowerCase().includes(wanted) || serials.includes(+wanted))
    .reverse();
  const waiting = host!.guests.filter((guest) => isWaiting(view, guest)).length;
  const admit = (seat: Seat | 'all'): void => play(nightMove('admit', seat));

  return (
    <Panel title={players === 0 ? 'Guests' : counted(players, 'guest')}>
      {(players > PAGE || query) && (
        <Field
          type="search"
          label="Find a name or a card"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      {problem && <Notice>{problem}</Notice>}
      {waiting > 0 && (
        <Remark>
          {counted(waiting, 'guest')} joined after the first ball, and will sit this game out unless
          you let them in.
        </Remark>
      )}
      {waiting > 1 && <Button onClick={() => admit('all')}>Let them all in</Button>}
      {found.length === 0 ? (
        <Remark>
          {wanted
            ? 'No guest has that name or card.'
            : 'Nobody yet. Open the projector, and the hall can scan the code.'}
        </Remark>
      ) : (
        <ul aria-label="Guests" className="ruled">
          {found.slice(0, most).map((guest) => (
            <li key={guest.seat}>
              <p>
                <strong>{guest.name}</strong> <small>{nameCards(guest)}</small>
              </p>
              {isWaiting(view, guest) && (
                <Button aria-label={`Let in ${guest.name}`} onClick={() => admit(guest.seat)}>
                  Let in
                </Button>
              )}
              <Button
                tone="quiet"
                aria-label={`Remove ${guest.name}`}
                aria-haspopup="dialog"
                onClick={() => setLeaving(guest)}
              >
                Remove
              </Button>
            </li>
          ))}
        </ul>
      )}
      {found.length > most && (
        <Button tone="quiet" icon="chevron" onClick={() => setMost(most + 4 * PAGE)}>
          Show more ({formatNumber(found.length - most)} left)
        </Button>
      )}
      {leaving && (
        <Dialog title={`Remove ${leaving.name}?`} onClose={() => setLeaving(undefined)}>
          <p>
            {nameCards(leaving)} will be out of play for good, and out of the prize that is open.
            Lock the room to keep them from joining again.
          </p>
          <ConfirmButtons
            yes="Remove"
            no="Keep"
            onConfirm={() => play(nightMove('remove', leaving.seat))}
          />
        </Dialog>
      )}
    </Panel>
  );
}

function nameCards({ serials }: Guest): string {
  return serials.length === 1 ? `Card ${serials[0]}` : `Cards ${serials[0]}–${serials.at(-1)}`;
}
