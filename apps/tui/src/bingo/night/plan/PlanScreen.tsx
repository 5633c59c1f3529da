import { isProgramme, warnOfShares } from '@parlour/client/internal/night';
import { useDraft } from '@parlour/client/internal/screens';
import { fieldsOf, ProblemError, type Problem } from '@parlour/engine';
import type { BingoConfig } from '@parlour/engine/internal/bingo';
import { parseNightConfig, type GamePlan, type NightConfig } from '@parlour/engine/internal/night';
import { problemOf } from '@parlour/engine/internal/shared';
import { phrase, say, t, type Words } from '@parlour/messages';
import { useState, type ReactElement } from 'react';
import { Ask, Confirm } from '../../../screen/dialogs.tsx';
import { useNavigation, type Navigation } from '../../../screen/navigation.ts';
import { Screen } from '../../../screen/Screen.tsx';
import { stepped } from '../../../screen/window.ts';
import { Picker } from '../../patterns/Picker.tsx';
import { Rows, type Row } from '../Choices.tsx';
import { stockRows } from '../till/stock-rows.ts';
import {
  chooseDeck,
  gameRows,
  settingRows,
  type Editing,
  type PlanRow,
  type Section,
} from './rows.tsx';
import { ruleRows } from './rule-rows.ts';
import { useLengths } from './use-lengths.ts';

interface Props {
  /** Names the draft, which keeps the changes until `onDone` has taken them. */
  readonly name: string;
  readonly blank: NightConfig;
  /** The top row, which calls `onDone`. A `ProblemError` from that is shown as a notice. */
  readonly done: Row;
  readonly onDone: (draft: NightConfig, navigation: Navigation) => unknown;
  /** In a night under way, the games that were `played` cannot change, and `fewest` others must remain. */
  readonly underWay?: {
    readonly played: readonly GamePlan[];
    readonly fewest: number;
    readonly warn: (games: readonly GamePlan[]) => Words | undefined;
  };
  readonly notices?: readonly Problem[];
  readonly selected?: number;
  /** Shows only this part of the draft. */
  readonly section?: Section;
}

const HELP = [
  phrase('terminal.desk.plan.help.rows'),
  phrase('terminal.desk.plan.help.games', { reward: 'r', add: 'a', remove: 'd' }),
  phrase('terminal.deck.plan.help', { deck: 'k', rules: 'h' }),
  phrase('terminal.rules.help', { rules: 'h' }),
  phrase('terminal.desk.plan.help.length'),
];

/** Plans a night. The chosen row is a prop, so that it is still there after a question or the picker. */
export function PlanScreen(props: Props): ReactElement {
  const { name, blank, done, onDone, underWay, section, notices = [] } = props;
  const navigation = useNavigation();
  const [draft, setDraft] = useDraft(name, blank, isPlan);
  const [problems, setProblems] = useState<readonly Problem[]>([]);
  const lengths = useLengths(draft.games, draft.cards + (draft.books ?? 0));
  const changed = (change: Partial<NightConfig>, rows: number = 0): ReactElement => {
    setDraft({ ...draft, ...change });
    return <PlanScreen {...props} selected={selected + rows} />;
  };
  const finish = async (): Promise<void> => {
    try {
      await onDone(draft, navigation);
      setDraft(blank);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      setProblems([error]);
    }
  };
  const askToClear = (): void =>
    navigation.open(
      <Confirm
        title={t('terminal.desk.plan.title')}
        question={t('terminal.desk.plan.drop-changes')}
        onYes={() => setDraft(blank)}
      />,
    );
  const isChanged = draft !== blank;
  const editing: Editing = {
    draft,
    apply: (change, rows) => navigation.replace(changed(change, rows)),
    unfold: (part, row = 0) =>
      navigation.open(<PlanScreen {...props} notices={[]} section={part} selected={row} />),
    pick(game, read) {
      const open = (chosen: BingoConfig): ReactElement => changed(read(chosen));
      navigation.open(<Picker game={game} needsPattern={game.pattern !== undefined} open={open} />);
    },
    async pickDeck(game, read) {
      const { pickDeck } = await import('../../decks/DeckPicker.tsx');
      navigation.open(await pickDeck(game, (to) => navigation.replaceOpener(changed(read(to)))));
    },
    ask(question, read) {
      const submit = (answer: string): void => navigation.replaceOpener(changed(read(answer)));
      navigation.open(
        <Ask
          {...question}
          draft={`${name}/${section ?? ''}${selected}/${question.draft}`}
          submit={submit}
        />,
      );
    },
  };
  const { played = [], fewest = 1 } = underWay ?? {};
  const first = played.length + 1;
  const reprint = underWay?.warn(draft.games);
  const overdrawn =
    draft.prices && warnOfShares([...played, ...draft.games], draft.prices.currency);
  const warnings = [
    overdrawn && problemOf('overdrawn', overdrawn),
    reprint && problemOf('other-deck', say(reprint)),
  ].filter((warning) => typeof warning === 'object');
  // Another window may have deleted the game whose rules are open.
  const isRules = typeof section === 'number' && section < draft.games.length;
  const isWhole = !isRules && section !== 'stock';
  const rows: PlanRow[] = isWhole
    ? [
        {
          ...done,
          isHeading: true,
          change: finish,
          chooseDeck: underWay ? undefined : () => chooseDeck(editing, 0),
        },
        ...settingRows(editing, underWay !== undefined),
        ...gameRows(editing, { first, fewest, lengths }),
      ]
    : isRules
      ? ruleRows(editing, section, lengths[section])
      : stockRows(draft, editing.ask);
  const selected = Math.min(props.selected ?? 0, rows.length - 1);
  const { change, reward, rules, addPrize, remove, reorder, chooseDeck: deck } = rows[selected]!;
  const move = (key: string): void =>
    navigation.replace(<PlanScreen {...props} selected={stepped(selected, key, rows.length)} />);
  const whole = underWay ? t('terminal.desk.plan.games-to-come') : t('terminal.desk.plan.status');
  const status = isRules
    ? t('terminal.rules.title', { game: first + section })
    : isWhole
      ? whole
      : t('terminal.till.stock.title');
  return (
    <Screen
      title={t('terminal.desk.plan.title')}
      status={isChanged && isWhole ? t('terminal.desk.plan.draft', { status }) : status}
      help={HELP.map(say)}
      notices={[...problems, ...notices, ...warnings]}
      bindings={[
        {
          keys: ['enter'],
          does: selected === 0 && isWhole ? t('terminal.desk.key.go') : t('terminal.key.change'),
          run: change,
        },
        { keys: ['up', 'down'], does: t('terminal.key.choose'), run: move },
        reorder !== undefined && {
          keys: ['left', 'right'],
          does: t('terminal.desk.key.move'),
          run: (key) => reorder(key === 'left' ? -1 : 1),
        },
        reward !== undefined && { keys: ['r'], does: t('terminal.desk.key.reward'), run: reward },
        rules !== undefined && { keys: ['h'], does: t('terminal.rules.key'), run: rules },
        deck !== undefined && { keys: ['k'], does: t('terminal.deck.key.deck'), run: deck },
        addPrize !== undefined && { keys: ['a'], does: t('terminal.desk.key.add'), run: addPrize },
        remove !== undefined && {
          keys: ['d', 'delete'],
          does: t('terminal.desk.key.delete'),
          run: remove,
        },
        isChanged &&
          isWhole && { keys: ['c'], does: t('terminal.desk.key.clear'), run: askToClear },
      ]}
    >
      <Rows rows={rows} selected={selected} />
    </Screen>
  );
}

function isPlan(stored: unknown): boolean {
  const { games, title, cards, ...rest } = fieldsOf(stored);
  const isWhole = typeof title === 'string' && typeof cards === 'number' && isProgramme(games);
  return isWhole && parseNightConfig({ ...rest, title, cards }).ok;
}
