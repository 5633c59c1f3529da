import type { Seat } from '@parlour/engine';
import {
  isWaiting,
  nightMove,
  unpaidOf,
  type Guest,
  type NightView,
} from '@parlour/engine/internal/night';
import type { RoomClient } from '@parlour/client/internal/rooms';
import { useDraft } from '@parlour/client/internal/screens';
import { useSnapshot } from '@parlour/client/react';
import { t } from '@parlour/messages';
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
  const [query, setQuery] = useDraft(`room/${room.access.code}/search`, '');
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
  const admit = (seat: Seat | 'all'): void => void play(nightMove('admit', seat));

  return (
    <Panel
      title={
        players === 0 ? t('web.hall.guests.title') : t('web.hall.guests.count', { count: players })
      }
    >
      {(players > PAGE || query) && (
        <Field
          type="search"
          label={t('web.hall.guests.search')}
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
      )}
      {problem && <Notice>{problem}</Notice>}
      {waiting > 0 && <Remark>{t('web.hall.guests.late', { count: waiting })}</Remark>}
      {waiting > 1 && (
        <Button onClick={() => admit('all')}>{t('web.hall.guests.admit-all')}</Button>
      )}
      {found.length === 0 ? (
        <Remark>{wanted ? t('web.hall.guests.no-match') : t('web.hall.guests.nobody')}</Remark>
      ) : (
        <ul aria-label={t('web.hall.guests.title')} className="ruled">
          {found.slice(0, most).map((guest) => (
            <li key={guest.seat}>
              <p>
                <strong>{guest.name}</strong>{' '}
                <small>
                  {nameCards(guest)}
                  {unpaidOf(view, guest).length > 0 && ` · ${t('screen.guest.not-paid')}`}
                </small>
              </p>
              {isWaiting(view, guest) && (
                <Button
                  aria-label={t('web.hall.guests.admit-named', { name: guest.name })}
                  onClick={() => admit(guest.seat)}
                >
                  {t('web.hall.guests.admit')}
                </Button>
              )}
              <Button
                tone="quiet"
                aria-label={t('web.hall.guests.remove-named', { name: guest.name })}
                aria-haspopup="dialog"
                onClick={() => setLeaving(guest)}
              >
                {t('web.hall.guests.remove')}
              </Button>
            </li>
          ))}
        </ul>
      )}
      {found.length > most && (
        <Button tone="quiet" icon="chevron" onClick={() => setMost(most + 4 * PAGE)}>
          {t('web.hall.guests.more', { left: found.length - most })}
        </Button>
      )}
      {leaving && (
        <Dialog
          title={t('web.hall.guests.remove-question', { name: leaving.name })}
          onClose={() => setLeaving(undefined)}
        >
          <p>
            {t('web.hall.guests.remove-warning', {
              cards: nameCards(leaving),
              count: leaving.serials.length,
            })}
          </p>
          <ConfirmButtons
            yes={t('web.hall.guests.remove')}
            no={t('web.hall.guests.keep')}
            onConfirm={() => void play(nightMove('remove', leaving.seat))}
          />
        </Dialog>
      )}
    </Panel>
  );
}

function nameCards({ serials }: Guest): string {
  return t('web.hall.guests.cards', {
    count: serials.length,
    first: serials[0]!,
    last: serials.at(-1)!,
  });
}
