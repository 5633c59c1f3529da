import { bullsInvitation, type BullsConfig } from '@parlour/engine/bulls-and-cows/config';
import { bullsGame, type BullsView } from '@parlour/engine/bulls-and-cows/game';
import { GIVE_UP } from '@parlour/engine/bulls-and-cows/moves';
import { cycleNoteMove } from '@parlour/engine/bulls-and-cows/notes';
import { guessDigits, ruleSetName } from '@parlour/engine/bulls-and-cows/rules';
import { Session, type Wish } from '@parlour/engine/session';
import type { Seed } from '@parlour/rng/seed';
import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { seedAfter } from '../cli/seeds.ts';
import type { Binding } from '../screen/keys.tsx';
import { useNavigation } from '../screen/navigation.ts';
import { Screen } from '../screen/Screen.tsx';
import { platform } from '../storage/platform.ts';
import { Board, boardWidth, type Mode } from './Board.tsx';
import { BullsHelp } from './BullsHelp.tsx';
import { useGuessEntry } from './guess-entry.ts';

interface Props {
  readonly session: Session<BullsConfig, BullsView>;
  /** The seed that the player asked for, if any. */
  readonly seed: Seed | undefined;
}

/** Resumes or starts a round, and gives its screen. */
export async function openBulls(wish: Wish<BullsConfig>): Promise<ReactElement> {
  const session = await Session.open(bullsGame, platform, wish);
  return <BullsScreen key={session.snapshot().record.id} session={session} seed={wish.seed} />;
}

function BullsScreen({ session, seed }: Props): ReactElement {
  const navigation = useNavigation();
  const { record, view, over, notices } = useSyncExternalStore(session.subscribe, session.snapshot);
  const { rules, clues, notes } = view;
  const entry = useGuessEntry(rules, (move) => session.play(move));
  const [chosenMode, setMode] = useState<Mode>('guessing');
  const [scrolledBack, setScrolledBack] = useState(0);
  const [hiddenClues, setHiddenClues] = useState(0);
  const mode = over ? 'over' : chosenMode;

  const digits = guessDigits(rules);
  const digitsLabel = `${digits[0]}-${digits.at(-1)}`;
  const switchTo = (next: Mode) => (): void => {
    entry.forgetMistake();
    setMode(next);
  };
  const guess = async (): Promise<void> => {
    await entry.submit();
    setScrolledBack(0);
  };
  const note = (digit: string): Promise<void> => entry.play(cycleNoteMove(notes, digit));
  const playAgain = async (): Promise<void> => {
    navigation.replace(await openBulls({ config: rules, seed: seedAfter(seed), fresh: true }));
  };
  const scroll = (key: string): void =>
    setScrolledBack(Math.max(0, Math.min(hiddenClues, scrolledBack + (key === 'up' ? 1 : -1))));

  const bindings: Record<Mode, Binding[]> = {
    guessing: [
      { keys: ['text'], label: digitsLabel, does: 'type', run: entry.type },
      { keys: ['backspace', 'delete'], run: entry.erase },
      { keys: ['enter'], does: 'guess', run: guess },
      { keys: ['tab'], does: 'notes', run: switchTo('noting') },
      { keys: ['g'], does: 'give up', run: switchTo('giving-up') },
    ],
    noting: [
      { keys: ['text'], label: digitsLabel, does: 'change a note', run: note },
      { keys: ['tab', 'enter'], does: 'done', run: switchTo('guessing') },
      { keys: ['escape'], run: switchTo('guessing') },
    ],
    'giving-up': [
      {
        keys: ['y'],
        does: 'give up',
        run: () => entry.play(GIVE_UP).then(() => setMode('guessing')),
      },
      { keys: ['n', 'escape', 'enter'], does: 'keep playing', run: switchTo('guessing') },
    ],
    over: [{ keys: ['enter', 'y'], does: 'play again', run: playAgain }],
  };

  return (
    <Screen
      title="Bulls and Cows"
      status={`${ruleSetName(rules) ?? 'custom'} rules${over ? '' : ` · guess ${clues.length + 1}`}`}
      bindings={[...bindings[mode], { keys: ['up', 'down'], run: scroll }]}
      help={<BullsHelp />}
      invitation={bullsInvitation(record.config, record.seed)}
      notices={notices}
      onDismissNotices={() => session.dismissNotices()}
      minColumns={boardWidth(rules)}
    >
      <Board {...{ view, mode, scrolledBack }} entry={entry} onOverflow={setHiddenClues} />
    </Screen>
  );
}
