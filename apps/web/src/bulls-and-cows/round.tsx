import { bullsInvitation, type BullsConfig } from '@parlour/engine/bulls-and-cows/config';
import type { BullsView } from '@parlour/engine/bulls-and-cows/game';
import { GIVE_UP } from '@parlour/engine/bulls-and-cows/moves';
import { describeRules, zeroNote, type Rules } from '@parlour/engine/bulls-and-cows/rules';
import { describeReply } from '@parlour/engine/bulls-and-cows/score';
import type { Session } from '@parlour/engine/session';
import type { ReactNode } from 'react';
import { Ending, GameLayout, Heading } from '../play/layout.tsx';
import { SaveNotices } from '../play/save-notices.tsx';
import { ShareButton } from '../play/share.tsx';
import { useSnapshot } from '../play/use-session.ts';
import { Button, ButtonRow } from '../ui/button.tsx';
import { DialogButton } from '../ui/dialog.tsx';
import { isOnControl, useKeys } from '../ui/use-keys.ts';
import { Board } from './board.tsx';
import { EntryKeypad, EntryRow } from './entry.tsx';
import { Legend, RulesButton } from './help.tsx';
import { Settings } from './settings.tsx';
import { useEntry } from './use-entry.ts';

interface RoundProps {
  session: Session<BullsConfig, BullsView>;
  onChange: (rules: Rules) => void;
  onAgain: (rules: Rules) => void;
}

/** One round, from the first guess to the offer of another. */
export function Round({ session, onChange, onAgain }: RoundProps): ReactNode {
  const { record, view, over, notices } = useSnapshot(session);
  const { rules, clues, message = '' } = view;
  const entry = useEntry(view, (move) => session.play(move));
  useKeys((event) => {
    if (over && event.key === 'Enter' && !event.repeat && !isOnControl(event)) onAgain(rules);
  });

  const last = clues.at(-1);
  const heading = (
    <Heading title="Bulls and Cows" summary={`Find ${describeRules(rules)}.`}>
      <RulesButton rules={rules} />
      <ShareButton
        invitation={bullsInvitation(record.config, record.seed)}
        gives="the same secret"
      />
      {!over && <GiveUpButton onConfirm={() => entry.play(GIVE_UP)} />}
    </Heading>
  );
  const side = (
    <>
      <Legend />
      <Settings rules={rules} onChange={onChange} />
    </>
  );
  return (
    <GameLayout heading={heading} side={side}>
      <SaveNotices notices={notices} />
      <Board view={view}>{!over && <EntryRow view={view} entry={entry} />}</Board>
      <p role="status" className="spoken">
        {last && `Guess ${clues.length}, ${[...last.guess].join(' ')}: ${describeReply(last)}. `}
        {message}
      </p>
      {over ? (
        <Ending message={message} won={view.status === 'won'} onAgain={() => onAgain(rules)} />
      ) : (
        <EntryKeypad view={view} entry={entry} remark={message || zeroNote(rules)} />
      )}
    </GameLayout>
  );
}

function GiveUpButton({ onConfirm }: { onConfirm: () => void }): ReactNode {
  return (
    <DialogButton label="Give up" icon="flag" title="Give up this round?">
      <p>The secret is shown, and the round ends.</p>
      <form method="dialog">
        <ButtonRow>
          <Button type="submit" tone="primary" onClick={onConfirm}>
            Show the secret
          </Button>
          <Button type="submit">Keep playing</Button>
        </ButtonRow>
      </form>
    </DialogButton>
  );
}
