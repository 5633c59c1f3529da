import {
  correctableClues,
  HIDDEN_SECRET,
  pickForSeat,
  useDuelEntry,
  writeCode,
  type CluePlace,
  type DuelWords,
  type EntryPlace,
  type PlayAs,
} from '@parlour/client/internal/bulls-and-cows';
import { ok, type Seat } from '@parlour/engine';
import {
  describeReply,
  formatReply,
  otherSeat,
  parseReply,
  possibleReplies,
  type DuelView,
  type Reply,
} from '@parlour/engine/internal/bulls-and-cows';
import { say, t } from '@parlour/messages';
import { freshSeed, type Seed } from '@parlour/rng/seed';
import type { CSSProperties, ReactNode } from 'react';
import { GameLayout } from '../../play/layout.tsx';
import { Button } from '../../ui/button.tsx';
import { FieldRow, Form, Select } from '../../ui/form.tsx';
import { Fold } from '../../ui/panel.tsx';
import type { InColours } from '../code.tsx';
import { ColourFold } from '../colours/fold.tsx';
import { EntryKeypad, EntryLine, EntryRow } from '../entry.tsx';
import { speakLastClue } from '../reply.tsx';
import { ReplyPad } from '../reply-pad.tsx';
import { PiecePicker } from '../rule-picker.tsx';
import { Suspects } from '../suspects.tsx';
import { Columns } from './columns.tsx';
import styles from './duel.module.css';

interface DuelBoardProps {
  view: DuelView;
  words: DuelWords;
  /** Who is at this screen. */
  seat: Seat;
  play: PlayAs;
  place: EntryPlace;
  /** Makes "Pick for me" repeatable. Without it, each pick is a fresh one. */
  seed?: Seed;
  heading: ReactNode;
  /** Shown while the secrets are being chosen. */
  setup?: ReactNode;
  /** What takes the keypad's place once the duel is over. */
  ending: ReactNode;
  side?: ReactNode;
  children?: ReactNode;
}

/** A duel from one seat. It knows nothing of where the game is kept or who moves opposite. */
export function DuelBoard(props: DuelBoardProps): ReactNode {
  const { view, words, seat, play, seed, heading, setup, ending, side, children } = props;
  const { rules, sides, turn, diagnosis } = view;
  const { names, message, news } = words;
  const isChoosing = turn.to === 'secret';
  const isMine = turn.seat === seat;
  const { entry, submit, score } = useDuelEntry(view, seat, play, props.place);
  const { colours } = entry;
  const scored = sides[otherSeat(seat)]!.clues;
  const mend = (clue: number, reply: Reply): void =>
    void score(reply, { guesser: otherSeat(seat), index: clue - 1 });
  const correction = (
    <Correction
      key={String(view.canReopen)}
      view={view}
      names={names}
      colours={colours}
      onCorrect={score}
    />
  );
  const needsCorrection = isMine && diagnosis?.suspects.length === 0;

  function pick(): void {
    const secret = pickForSeat(rules, seed ?? freshSeed(), seat);
    // A hidden secret stays as it would be typed.
    entry.reset(entry.role === 'hidden' ? writeCode(colours, secret) : secret);
  }

  function controls(): ReactNode {
    if (turn.to === 'over') return ending;
    if (!isMine && turn.to !== 'guess') {
      // While secrets are chosen, the message is the board's heading.
      return <EntryLine mistake={entry.mistake}>{!isChoosing && message}</EntryLine>;
    }
    if (diagnosis) {
      return (
        <>
          <Suspects diagnosis={diagnosis} clues={scored} colours={colours} onMend={mend} />
          {needsCorrection && correction}
        </>
      );
    }
    if (turn.to === 'reply') {
      return (
        <ReplyPad
          key={`${seat} ${scored.length}`}
          id={`${props.place.id}/${seat}/${scored.length}`}
          entry={entry}
          prompt={message}
          action={t('web.duel.score-guess')}
          onReply={score}
        />
      );
    }
    if (!isChoosing) {
      return <EntryKeypad entry={entry} onSubmit={submit} remark={news} />;
    }
    return (
      <EntryKeypad
        onSubmit={submit}
        entry={entry}
        remark={entry.role === 'hidden' ? say(HIDDEN_SECRET) : t('web.duel.computer-never-looks')}
        action={t('web.duel.keep-secret')}
      >
        <Button onClick={pick}>{t('web.duel.pick-for-me')}</Button>
      </EntryKeypad>
    );
  }

  const canCorrect = correctableClues(view).length > 0 && !needsCorrection;
  const aside = (
    <>
      {canCorrect && <Fold title={t('web.duel.correct-a-reply')}>{correction}</Fold>}
      {side}
      <PiecePicker rules={rules} />
      <ColourFold rules={rules} />
    </>
  );
  return (
    <GameLayout heading={heading} controls={controls()} side={aside}>
      {children}
      {isChoosing ? (
        <div className={styles.setup} style={{ '--length': rules.length } as CSSProperties}>
          <h2>{message}</h2>
          {isMine && <EntryRow entry={entry} onSubmit={submit} />}
          {setup}
        </div>
      ) : (
        <Columns view={view} words={words} seat={seat}>
          <EntryRow entry={entry} onSubmit={submit} />
        </Columns>
      )}
      <div role="status" className="spoken">
        {sides.map(({ clues }, guesser) => (
          <p key={guesser}>
            {clues.length > 0 && `${names[guesser]}: ${speakLastClue(clues, colours)}`}
          </p>
        ))}
        <p>{news}</p>
      </div>
    </GameLayout>
  );
}

interface CorrectionProps extends InColours {
  view: DuelView;
  names: DuelWords['names'];
  onCorrect: (reply: Reply, place: CluePlace) => unknown;
}

function Correction({ view, names, colours, onCorrect }: CorrectionProps): ReactNode {
  const { rules, sides, opponent } = view;
  const places = correctableClues(view);
  return (
    <Form
      parse={(fields) => {
        const reply = parseReply(rules, String(fields.reply));
        return reply.ok ? ok({ place: places[Number(fields.clue)]!, reply: reply.value }) : reply;
      }}
      onSubmit={({ place, reply }) => void onCorrect(reply, place)}
    >
      <FieldRow>
        <Select
          name="clue"
          label={t('web.duel.clue')}
          defaultValue={view.canReopen ? places.length - 1 : 0}
        >
          {places.map(({ guesser, index }, place) => {
            const { clues } = sides[guesser]!;
            const whose = opponent === 'friend' ? `${names[guesser]}, ` : '';
            return (
              <option
                key={`${guesser} ${index}`}
                value={place}
              >{`${whose}${index + 1}: ${writeCode(colours, clues[index]!.guess)}`}</option>
            );
          })}
        </Select>
        <Select name="reply" label={t('web.duel.should-have-been')}>
          {possibleReplies(rules.length).map((reply) => (
            <option key={formatReply(reply)} value={formatReply(reply)}>
              {say(describeReply(reply))}
            </option>
          ))}
        </Select>
      </FieldRow>
      <Button type="submit">{t('web.duel.correct-it')}</Button>
    </Form>
  );
}
