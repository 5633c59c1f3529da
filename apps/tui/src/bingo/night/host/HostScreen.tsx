import type { Desk } from '@parlour/client/internal/night';
import { useDraft } from '@parlour/client/internal/screens';
import { useSnapshot } from '@parlour/client/react';
import type { Problem } from '@parlour/engine';
import { lowerTitle } from '@parlour/engine/internal/bingo';
import { nameGame } from '@parlour/engine/internal/night';
import { Box, Text } from 'ink';
import { useEffect, type ReactElement } from 'react';
import { ConnectionBar, connectionKeys } from '../../../rooms/ConnectionBar.tsx';
import { Confirm } from '../../../screen/dialogs.tsx';
import { sayOnLeaving } from '../../../screen/farewell.ts';
import type { Binding, Bindings } from '../../../screen/keys.tsx';
import { useNavigation, type Navigation } from '../../../screen/navigation.ts';
import { Screen } from '../../../screen/Screen.tsx';
import { useSpace } from '../../../screen/space.tsx';
import { Caption } from '../../../screen/text.tsx';
import { COLOUR } from '../../../screen/theme.ts';
import { Choices } from '../Choices.tsx';
import { draftOf, type Hosted } from '../desk.ts';
import { actionsOf } from './actions.tsx';
import { byNeed, drawKeys, drumKeys, gameKeys } from './keys.tsx';
import { roomActionsOf } from './room-actions.tsx';
import { Closing, Table } from './Table.tsx';

interface Props {
  readonly desk: Desk;
  readonly notices: readonly Problem[];
  readonly another: () => Promise<ReactElement>;
  readonly hosted: Hosted;
}

/** Columns kept in the heading for its dot and its gaps. */
const HEADING_EDGES = 7;

const HELP = [
  'Space, Page Down, → or a clicker calls a ball. u, Page Up or ← takes it back, and the same ball comes again. t starts the timer, and t or Space pauses it; + and - change its seconds.',
  "When someone shouts, press c or just type the serial of their card. The timer pauses. Check every card of a tie before n moves on to the next prize; b goes back. / corrects a drum's call.",
  'm lists all the rest, each with its own key: printing, sales, a real drum, the voice, the games to come, the files, and closing the night.',
  'For the hall, run parlour bingo night --projector in a second terminal, and make its window and its type large.',
  'Every move is saved before it is shown. Leave at any time: parlour bingo night comes back to the same ball, paused.',
];

const UNSAVED_ROWS = 2;

/** The host's screen. Whatever covers it, even its help, pauses the timer. */
export function HostScreen({ desk, notices, another, hosted }: Props): ReactElement {
  const { room, farewell } = hosted;
  const link = room?.client.link;
  const navigation = useNavigation();
  const state = useSnapshot(desk);
  const { view } = state;
  const [typed, setTyped] = useDraft(draftOf(view, 'ball'), '');
  const unsaved = state.notices.find(({ code }) => code === 'unsaved');
  const parting = unsaved ? 'The night was not saved.' : farewell(view.closed);
  useEffect(() => sayOnLeaving('night', parting), [parting]);
  useEffect(() => {
    if (view.closed) void room?.keepCopy().then((said) => sayOnLeaving('copy', said));
  }, [room, view.closed]);

  const actions = [
    ...(link === undefined ? [] : roomActionsOf(desk, link, navigation.open)),
    ...actionsOf(desk, navigation.open),
  ];
  const action = (key: string, does: string): Binding | false => {
    const run = actions.find((other) => other.key === key)?.run;
    return run !== undefined && { keys: [key], does, run };
  };
  const more = (): void => navigation.open(<Choices title="More" choices={actions} />);
  const closedKeys: Bindings = [
    action('l', 'save winners'),
    action('f', 'save the night'),
    !unsaved && { keys: ['n'], does: 'new night', run: () => another().then(navigation.replace) },
  ];
  const hasEnded = view.status === 'ended';
  const ballKeys =
    state.mode === 'drum' ? drumKeys(desk, typed, setTyped) : drawKeys(desk, navigation);
  const openKeys: Bindings = [
    ...(hasEnded ? [] : ballKeys),
    ...gameKeys(desk, navigation),
    ...(hasEnded ? [action('a', 'one more game'), action('z', 'close')] : []),
    action('/', 'correct'),
    action('i', 'invite'),
    state.mode === 'drum' && action('d', 'drum off'),
    action('w', 'words'),
    view.status === 'ready' && action('p', 'print'),
    { keys: ['m'], does: 'more', run: more },
    ...actions.map(({ key, label, run }) => ({ keys: [key], does: lowerTitle(label), run })),
  ];
  const leave = (): void => navigation.open(confirmLeaving(navigation));
  const status = view.closed ? 'Closed' : nameGame(view);
  const fitting = Math.min(useSpace().columns, 80) - status.length - HEADING_EDGES;

  return (
    <Screen
      title={view.title.replace(new RegExp(`^(.{${Math.max(1, fitting)}}).{2,}`, 'u'), '$1…')}
      status={status}
      help={HELP}
      notices={[
        ...notices,
        ...(room?.notices ?? state.notices.filter((notice) => notice !== unsaved)),
      ]}
      bindings={[
        ...(room ? connectionKeys(room.client) : []),
        ...(view.closed ? closedKeys : byNeed(openKeys, state.mode === 'drum')),
        unsaved !== undefined && { keys: ['escape', 'q'], does: 'quit', run: leave },
      ]}
    >
      <PauseOnUnmount desk={desk} />
      {unsaved && <Unsaved notice={unsaved} />}
      {view.closed ? (
        <Closing view={view} note={state.note} />
      ) : (
        <ConnectionBar room={room?.client}>
          <Table desk={state} typed={typed} link={link} taken={unsaved ? UNSAVED_ROWS : 0} />
        </ConnectionBar>
      )}
    </Screen>
  );
}

function PauseOnUnmount({ desk }: { desk: Desk }): null {
  useEffect(() => () => desk.pause(), [desk]);
  return null;
}

function confirmLeaving({ quit }: Navigation): ReactElement {
  return (
    <Confirm
      title="Not saved"
      question="Quit, although the night is not saved?"
      hint="What is not in a file will be lost. To keep it, go back and press f; --open reads that file."
      onYes={quit}
    />
  );
}

function Unsaved({ notice: { message } }: { notice: Problem }): ReactElement {
  // The notice ends with the system's own words in brackets, and only they fit beside a ball.
  const cause = /\((.*)\)\.$/.exec(message)?.[1] ?? message;
  return (
    <Box width={useSpace().columns - 2} flexShrink={0} flexDirection="column">
      <Text backgroundColor={COLOUR.bad} color={COLOUR.onColour} bold>
        {' NOT SAVED, nor on the projector. f writes it elsewhere. '}
      </Text>
      <Caption color={COLOUR.bad}>{cause}</Caption>
    </Box>
  );
}
