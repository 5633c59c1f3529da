import { ok, type Result } from '@parlour/engine';
import { nightMove, type Helper, type NightView, type Role } from '@parlour/engine/internal/night';
import {
  appointHelper,
  describeHelper,
  describeRole,
  helperLink,
  nameHelper,
  nameRole,
  ROLES,
  type RoomClient,
} from '@parlour/client/internal/rooms';
import { useDraft } from '@parlour/client/internal/screens';
import { useSnapshot } from '@parlour/client/react';
import { say, t } from '@parlour/messages';
import { useState, type ReactNode } from 'react';
import { Button } from '../../../ui/button.tsx';
import { ConfirmButtons, Dialog } from '../../../ui/dialog.tsx';
import { Choice, Field, Form } from '../../../ui/form.tsx';
import { Notice } from '../../../ui/notice.tsx';
import { PassLink } from '../../passes/pass-link.tsx';
import { usePlay } from '../../use-play.ts';
import styles from './helpers.module.css';

interface Props {
  room: RoomClient<NightView>;
}

/** The host's list of helpers, and the form that adds one. */
export function Helpers({ room }: Props): ReactNode {
  const { helpers } = useSnapshot(room).view.host!;
  const [invited, setInvited] = useState<Helper>();
  const [leaving, setLeaving] = useState<Helper>();
  const [play, problem] = usePlay(room);
  const serving = helpers.filter(({ dismissed }) => !dismissed);
  return (
    <>
      {serving.length > 0 && (
        <ul aria-label={t('web.helpers.title')} className={styles.list}>
          {serving.map((helper) => (
            <li key={helper.number}>
              <p>
                <strong>{say(nameHelper(helper))}</strong>{' '}
                <small aria-live="polite" data-arrived={helper.arrived}>
                  {say(describeHelper(helper))}
                </small>
              </p>
              <Button aria-haspopup="dialog" onClick={() => setInvited(helper)}>
                {t('web.helpers.new-link')}
                <span className="spoken"> {say(nameHelper(helper))}</span>
              </Button>
              <Button tone="quiet" aria-haspopup="dialog" onClick={() => setLeaving(helper)}>
                {t('web.helpers.take-back')}
                <span className="spoken"> {say(nameHelper(helper))}</span>
              </Button>
            </li>
          ))}
        </ul>
      )}
      {problem && <Notice>{problem}</Notice>}
      <NewHelper room={room} onAdded={setInvited} />
      {invited && <Invite room={room} helper={invited} onClose={() => setInvited(undefined)} />}
      {leaving && (
        <Dialog title={say(nameHelper(leaving))} onClose={() => setLeaving(undefined)}>
          <p>{t('web.helpers.take-back-warning')}</p>
          <ConfirmButtons
            yes={t('web.helpers.take-back-role')}
            no={t('web.room.cancel')}
            onConfirm={() => void play(nightMove('dismiss', leaving.number))}
          />
        </Dialog>
      )}
    </>
  );
}

function NewHelper({ room, onAdded }: Props & { onAdded: (helper: Helper) => void }): ReactNode {
  const draft = `room/${room.access.code}/helper`;
  const [name, setName] = useDraft(`${draft}/name`, '');

  async function add(role: Role): Promise<Result<unknown>> {
    const helper = await appointHelper(room, role, name);
    if (!helper.ok) return helper;
    setName('');
    onAdded(helper.value);
    return helper;
  }

  return (
    <Form draft={draft} parse={({ role }) => ok(role as Role)} onSubmit={add}>
      <fieldset className={styles.roles}>
        <legend>{t('web.helpers.add')}</legend>
        {ROLES.map((role, index) => (
          <Choice
            key={role}
            type="radio"
            name="role"
            value={role}
            defaultChecked={index === 0}
            label={say(nameRole(role))}
            detail={say(describeRole(role))}
          />
        ))}
      </fieldset>
      <Field
        label={t('web.helpers.name')}
        placeholder={t('web.night.claim.name-optional')}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <Button type="submit" icon="share">
        {t('web.helpers.make-link')}
      </Button>
    </Form>
  );
}

/** `helper` is as they were when the link was asked for. */
function Invite({
  room,
  helper,
  onClose,
}: Props & { helper: Helper; onClose: () => void }): ReactNode {
  const now = useSnapshot(room).view.host!.helpers[helper.number - 1]!;
  const isTaken = now.arrived && !helper.arrived;
  return (
    <Dialog title={say(nameHelper(helper))} onClose={onClose}>
      {isTaken ? (
        <form method="dialog" className="stack">
          <p role="status" className={styles.taken}>
            {t('web.helpers.taken')}
          </p>
          <Button type="submit" tone="primary">
            {t('web.helpers.done')}
          </Button>
        </form>
      ) : (
        <PassLink
          request={() => helperLink(room, helper)}
          advice={helper.arrived ? t('web.helpers.scan-again') : t('web.helpers.scan')}
        />
      )}
    </Dialog>
  );
}
