import type { Desk } from '@parlour/client/internal/night';
import { useDraft } from '@parlour/client/internal/screens';
import { useSnapshot } from '@parlour/client/react';
import type { Problem } from '@parlour/engine';
import { nameNight, type NightView } from '@parlour/engine/internal/night';
import { lower, phrase, say, t, type Words } from '@parlour/messages';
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
import { TAKINGS_CSV, TAKINGS_FILE } from '../files.ts';
import type { NightWish } from '../nights.ts';
import { hasTill } from '../till-words.ts';
import { nameGameAndPage, NIGHT_COMMAND, PROJECTOR_COMMAND } from '../words.ts';
import { actionsOf } from './actions.tsx';
import { askToSave } from './ask-file.tsx';
import { byNeed, drawKeys, drumKeys, gameKeys } from './keys.tsx';
import { roomActionsOf } from './room-actions.tsx';
import { Closing } from './Closing.tsx';
import { hatKeys, uncalledKeys } from './deck-keys.tsx';
import { DeckTable } from './DeckTable.tsx';
import { Table } from './Table.tsx';

interface Props {
  readonly desk: Desk;
  readonly notices: readonly Problem[];
  /** The screen for the night of a wish, or else for a new one. */
  readonly another: (wish?: NightWish) => Promise<ReactElement>;
  readonly hosted: Hosted;
}

/** Columns kept in the heading for its dot and its gaps. */
const HEADING_EDGES = 7;

const HELP = [
  phrase('terminal.desk.help.calling', { undo: 'u', timer: 't' }),
  phrase('terminal.desk.help.claims', { claim: 'c', next: 'n', back: 'b' }),
  phrase('terminal.desk.help.more', { more: 'm' }),
  phrase('terminal.desk.help.fundraiser', { prices: '$', till: 's', interval: '.', lots: '*' }),
  phrase('terminal.desk.help.projector', { command: PROJECTOR_COMMAND }),
  phrase('terminal.desk.help.saving', { command: NIGHT_COMMAND }),
];

/** What a deck changes comes first. With no caller, it takes the place of calling and claims. */
function helpOf({ deck, noCaller }: NightView): Words[] {
  if (noCaller)
    return [phrase('terminal.deck.help.no-caller', { claim: 'c', next: 'n' }), ...HELP.slice(2)];
  // eslint-disable-next-line no-restricted-syntax -- Keys are not translated.
  const keys = { ask: 'a', peek: 'Tab', hat: 'd', calls: ',' };
  return deck ? [phrase('terminal.deck.help.calling', keys), ...HELP] : HELP;
}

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
  const parting = unsaved ? t('terminal.desk.farewell.unsaved') : farewell(view.closed);
  useEffect(() => sayOnLeaving('night', parting), [parting]);
  useEffect(() => {
    if (view.closed) void room?.keepCopy?.().then((said) => sayOnLeaving('copy', said));
  }, [room, view.closed]);

  const ofRoom = roomActionsOf(desk, hosted, navigation.open, another);
  const ofNight = actionsOf(desk, navigation.open);
  const actions = (room ? [...ofRoom, ...ofNight] : [...ofNight, ...ofRoom]).filter(
    ({ isCallers }) => isCallers ?? !view.helper,
  );
  const isOut = room?.client.isUnseated;
  const action = (key: string, does: string): Binding | false => {
    const run = actions.find((other) => other.key === key)?.run;
    return run !== undefined && { keys: [key], does, run };
  };
  const more = (): void =>
    navigation.open(<Choices title={t('terminal.desk.more')} choices={actions} />);
  const closedKeys: Bindings = [
    hasTill(view) && {
      keys: ['p'],
      does: t('terminal.till.key.save-pdf'),
      run: () => navigation.open(askToSave(desk, TAKINGS_FILE)),
    },
    hasTill(view) && {
      keys: ['v'],
      does: t('terminal.till.key.save-csv'),
      run: () => navigation.open(askToSave(desk, TAKINGS_CSV)),
    },
    action('l', t('terminal.desk.key.save-winners')),
    action('f', t('terminal.desk.key.save-night')),
    !unsaved &&
      !view.helper && {
        keys: ['n'],
        does: t('terminal.desk.key.new-night'),
        run: () => another().then(navigation.replace),
      },
  ];
  const hasEnded = view.status === 'ended';
  const isDrum = state.mode === 'drum' && !view.noCaller;
  const byHand = view.deck ? hatKeys(desk, navigation) : drumKeys(desk, typed, setTyped);
  const called = isDrum ? byHand : drawKeys(desk, navigation);
  const ballKeys = view.noCaller ? uncalledKeys(desk, navigation) : called;
  const openKeys: Bindings = [
    ...(hasEnded ? [] : ballKeys),
    ...gameKeys(desk, navigation),
    ...(hasEnded
      ? [action('a', t('terminal.desk.key.again')), action('z', t('terminal.desk.key.close'))]
      : []),
    hasTill(view) && action('s', t('terminal.till.key.till')),
    (hasEnded || view.interval !== undefined) && action('.', t('terminal.interval.key')),
    action('/', t('terminal.desk.key.correct')),
    action('i', t('terminal.desk.key.invite')),
    isDrum &&
      action('d', view.deck ? t('terminal.deck.key.hat-off') : t('terminal.desk.key.drum-off')),
    action('w', t('terminal.desk.key.words')),
    view.status === 'ready' && action('p', t('terminal.desk.key.print')),
    { keys: ['m'], does: t('terminal.desk.key.more'), run: more },
    ...actions.map(({ key, label, run }) => ({ keys: [key], does: say(lower(label)), run })),
  ];
  const leave = (): void => navigation.open(confirmLeaving(navigation));
  const status = view.closed ? t('terminal.desk.closed') : say(nameGameAndPage(view));
  const Top = view.deck ? DeckTable : Table;
  const fitting = Math.min(useSpace().columns, 80) - status.length - HEADING_EDGES;

  return (
    <Screen
      title={say(nameNight(view)).replace(
        new RegExp(`^(.{${Math.max(1, fitting)}}).{2,}`, 'u'),
        '$1…',
      )}
      status={status}
      help={helpOf(view).map(say)}
      notices={[
        ...notices,
        ...(room?.notices ?? state.notices.filter((notice) => notice !== unsaved)),
      ]}
      bindings={[
        ...(room ? connectionKeys(room.client) : []),
        ...(view.closed ? closedKeys : isOut ? [] : byNeed(openKeys, state)),
        unsaved !== undefined && {
          keys: ['escape', 'q'],
          does: t('terminal.key.quit'),
          run: leave,
        },
      ]}
    >
      <PauseOnUnmount desk={desk} />
      {unsaved && <Unsaved notice={unsaved} />}
      {view.closed ? (
        <Closing view={view} note={state.note} />
      ) : (
        <ConnectionBar room={room?.client}>
          <Top desk={state} typed={typed} link={link} taken={unsaved ? UNSAVED_ROWS : 0} />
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
      title={t('terminal.desk.unsaved.title')}
      question={t('terminal.desk.unsaved.question')}
      hint={t('terminal.desk.unsaved.hint', { save: 'f', flag: '--open' })}
      onYes={quit}
    />
  );
}

function Unsaved({ notice }: { notice: Problem }): ReactElement {
  // Only the system's own words fit beside a ball.
  const cause = say(notice.values?.cause ?? notice);
  return (
    <Box width={useSpace().columns - 2} flexShrink={0} flexDirection="column">
      <Text backgroundColor={COLOUR.bad} color={COLOUR.onColour} bold>
        {` ${t('terminal.desk.unsaved.banner', { save: 'f' })} `}
      </Text>
      <Caption color={COLOUR.bad}>{cause}</Caption>
    </Box>
  );
}
