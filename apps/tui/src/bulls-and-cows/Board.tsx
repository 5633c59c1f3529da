import { describeRulesIn, sayIn, writeCode } from '@parlour/client/internal/bulls-and-cows';
import {
  describeRound,
  zeroNote,
  type BullsView,
  type Rules,
} from '@parlour/engine/internal/bulls-and-cows';
import { list, phrase, say, t } from '@parlour/messages';
import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { useHeight, useSpace } from '../screen/space.tsx';
import { Caption, Prose } from '../screen/text.tsx';
import { COLOUR } from '../screen/theme.ts';
import { PegLegend } from './BullsHelp.tsx';
import { clueWidth } from './Clue.tsx';
import { CoachPanel } from './coach/CoachPanel.tsx';
import { describePrompt, type Controls } from './controls.ts';
import { History } from './History.tsx';
import { NotesPad, notesWidth } from './NotesPad.tsx';
import { Slots } from './slots.tsx';

interface Props {
  readonly view: BullsView;
  readonly controls: Controls;
  readonly nextStep: string;
}

/** Rows kept for the rules and the gap below them. */
const ROWS_ABOVE = 2;

/** The slots and two rows for a remark, kept free so that a remark does not move the history. */
const ROWS_BELOW = 5;

/** In fewer rows than these, the coach takes the place of the legend. */
const ROWS_FOR_LEGEND_AND_COACH = 18;

/** The columns on both sides of the board and before the notes. */
const MARGINS = 4;

export function boardWidth(rules: Rules): number {
  return clueWidth(rules.length, false) + notesWidth(rules) + MARGINS;
}

export function Board(props: Props): ReactElement {
  const { view, controls } = props;
  const { prompt, entry, scroll } = controls;
  const { colours } = entry;
  const { rules, clues, notes, status, secret, waiting, coach } = view;
  const { columns, rows } = useSpace();
  const [below, rowsBelow] = useHeight(ROWS_BELOW);

  // The sentences below a short code need as much room as any others.
  const wanted = clueWidth(Math.max(rules.length, 4), true);
  const width = Math.min(wanted, columns - notesWidth(rules) - MARGINS);
  const inWords = width >= clueWidth(rules.length, true);
  const sought = { rules: describeRulesIn(colours, rules) };
  const task = view.posed
    ? phrase('screen.practice.task', sought)
    : phrase('screen.bulls.task', sought);
  const fullTask = say(list([task, zeroNote(rules)], ' '));
  const isTyping = status === 'playing' && !prompt;
  const typingColour = entry.mistake ? COLOUR.bad : COLOUR.accent;
  return (
    <Box flexDirection="column" alignItems="center" gap={1}>
      <Caption>{fullTask.length <= columns ? fullTask : say(task)}</Caption>
      <Box gap={2} alignItems="flex-start">
        <Box flexDirection="column" width={width}>
          <History
            clues={clues}
            notes={notes}
            colours={colours}
            inWords={inWords}
            scroll={scroll}
            rows={rows - ROWS_ABOVE - rowsBelow}
          />
          <Box ref={below} flexDirection="column" minHeight={ROWS_BELOW} flexShrink={0}>
            {status !== 'won' && (
              <Slots
                label={status === 'playing' ? `${clues.length + 1}.` : ''}
                code={writeCode(colours, secret ?? (entry.text || (waiting ?? '')))}
                colours={colours}
                length={rules.length}
                colour={isTyping && !waiting ? typingColour : COLOUR.muted}
                hasCursor={isTyping}
                cursor={entry.cursor}
              />
            )}
            <Box flexDirection="column" paddingLeft={4} paddingTop={status === 'won' ? 1 : 0}>
              <Remark {...props} />
              {status === 'playing' && coach !== 'off' && (
                <CoachPanel view={view} colours={colours} />
              )}
            </Box>
          </Box>
        </Box>
        <NotesPad rules={rules} notes={notes} colours={colours} isActive={prompt === 'noting'} />
      </Box>
    </Box>
  );
}

function Remark({ view, controls: { prompt, entry }, nextStep }: Props): ReactNode {
  const { status, clues, coach, hard, devious } = view;
  const message = sayIn(entry.colours, describeRound(view) ?? '');
  const { rows } = useSpace();
  if (status !== 'playing') {
    return (
      <Prose>
        <Text color={status === 'won' ? COLOUR.good : undefined} bold>
          {status === 'won' && '★ '}
          {message}
        </Text>
        {`\n${nextStep}`}
      </Prose>
    );
  }
  if (entry.mistake) return <Prose color={COLOUR.bad}>{entry.mistake}</Prose>;
  if (prompt) return <Prose bold={prompt === 'giving-up'}>{describePrompt(prompt, entry)}</Prose>;
  if (clues.length > 0) return coach === 'off' && <Prose>{message}</Prose>;
  return (
    <Box flexDirection="column" gap={1}>
      <Prose>
        {t('terminal.bulls.first-guess')}
        {hard && `\n${t('terminal.bulls.first-guess.hard')}`}
        {devious && `\n${t('terminal.bulls.first-guess.devious')}`}
      </Prose>
      {(coach === 'off' || rows >= ROWS_FOR_LEGEND_AND_COACH) && <PegLegend {...entry} />}
    </Box>
  );
}
