import { formatOf } from '@parlour/engine/internal/bingo';
import { nameWinner, parseClaimed, type NightView } from '@parlour/engine/internal/night';
import type { RoomClient } from '@parlour/client/internal/rooms';
import { useDraft } from '@parlour/client/internal/screens';
import { useSnapshot } from '@parlour/client/react';
import { say, t } from '@parlour/messages';
import { useRef, type ReactNode } from 'react';
import { CallBoard } from '../../../bingo/board.tsx';
import styles from '../../../bingo/night/floor/floor.module.css';
import { InPlay } from '../../../bingo/night/floor/in-play.tsx';
import { Judgement } from '../../../bingo/night/floor/judgement.tsx';
import { Post } from '../../../bingo/night/floor/post.tsx';
import { Button, ButtonRow } from '../../../ui/button.tsx';
import { Field, FieldRow, Form } from '../../../ui/form.tsx';
import { Panel, Remark } from '../../../ui/panel.tsx';

const BLANK = { game: 0, typed: '', isChecked: false };
/** Of the phones' claims that wait, oldest first. */
const MOST_OFFERED = 4;

export function Checker({ room }: { room: RoomClient<NightView> }): ReactNode {
  const { view } = useSnapshot(room);
  const { game, books, noCaller, shouts = [] } = view;
  const place = `bingo-night/${room.access.code}`;
  const [kept, keep] = useDraft(`${place}/floor`, BLANK);
  // One game's claim must not come back in the next.
  const { typed, isChecked } = kept.game === game ? kept : BLANK;
  const card = parseClaimed(typed);
  // The claim in hand is settled first, so that no newcomer moves its buttons.
  const isInHand =
    isChecked && shouts.some(({ serial }) => card.ok && card.value.serial === serial);
  const waiting = isInHand ? [] : shouts;
  const box = useRef<HTMLInputElement>(null);

  function check(): void {
    keep({ game, typed, isChecked: true });
    // A stream that has died unnoticed would leave the verdict a ball behind.
    void room.refresh();
    // A phone's keyboard would cover the verdict.
    if (matchMedia('(pointer: coarse)').matches) box.current?.blur();
    else box.current?.select();
  }

  return (
    <Post view={view}>
      <InPlay view={view} />
      <div className={styles.number}>
        <Form parse={() => card} onSubmit={check}>
          <FieldRow>
            <Field
              ref={box}
              label={books ? t('web.floor.book-number') : t('web.night.claim.serial')}
              inputMode="numeric"
              enterKeyHint="go"
              value={typed}
              onFocus={({ target }) => target.select()}
              // A verdict must never stand under another card's number.
              onChange={({ target }) => keep({ game, typed: target.value, isChecked: false })}
            />
            <Button type="submit" tone={isChecked ? 'plain' : 'primary'}>
              {t('web.night.claim.check')}
            </Button>
          </FieldRow>
        </Form>
      </div>
      {noCaller && waiting.length > 0 && (
        <Panel title={t('web.night.uncalled.waiting', { count: waiting.length })}>
          <ButtonRow>
            {waiting.slice(0, MOST_OFFERED).map((claim) => (
              <Button
                key={claim.serial}
                onClick={() => keep({ game, typed: String(claim.serial), isChecked: true })}
              >
                {say(nameWinner(claim))}
              </Button>
            ))}
          </ButtonRow>
        </Panel>
      )}
      {isChecked && card.ok ? (
        <Judgement key={typed} night={room} place={place} card={card.value} />
      ) : (
        <>
          <Remark>{t('web.floor.advice')}</Remark>
          <Panel title={noCaller ? t('web.night.uncalled.board') : t('web.night.desk.board')}>
            <CallBoard format={formatOf(view)} called={view.called} skipped={view.skipped} />
          </Panel>
        </>
      )}
    </Post>
  );
}
