import { isDeepStrictEqual } from 'node:util';
import {
  describeMends,
  describeRulesIn,
  duelComputer,
} from '@parlour/client/internal/bulls-and-cows';
import { fail, ok, unwrap, type Result, type Session, type Wish } from '@parlour/engine';
import {
  correctMove,
  describeDuel,
  duelGame,
  GIVE_UP,
  guessMove,
  otherSeat,
  promptFor,
  remarkOnDuel,
  rematchConfig,
  replyMove,
  secretMove,
  subjectOf,
  type DuelConfig,
  type DuelView,
} from '@parlour/engine/internal/bulls-and-cows';
import { quoted } from '@parlour/engine/internal/shared';
import { phrase, say, t } from '@parlour/messages';
import { print, tell } from '../../cli/output.ts';
import { INTERRUPTED, type Prompter } from '../../cli/prompter.ts';
import { coach } from '../coach/remote.ts';
import { openTalk, type Talk } from '../colours/talk.ts';
import { finishReply, REPLY_PROMPT, RESIGN } from '../lines/ask.ts';
import { playSeries } from '../lines/series.ts';
import { describeClue } from './clue-line.ts';

type Duel = Session<DuelConfig, DuelView>;

const CORRECT = 'correct';

/** Plays duels as plain lines, each side starting in turn, until the input ends or says no. */
export function playDuelLines(wish: Wish<DuelConfig>): Promise<void> {
  let talk: Talk;
  return playSeries(wish, {
    game: duelGame,
    introduce: async (config) => introduce(config, (talk = await openTalk(config))),
    play: (session, prompter) => playDuel(session, prompter, talk),
    next: rematchConfig,
  });
}

function introduce(config: DuelConfig, talk: Talk): void {
  const rules = describeRulesIn(talk.colours, config);
  print(t('terminal.duel.lines.intro', { opponent: config.opponent, rules }));
  if (config.paper) print(t('terminal.duel.lines.paper', { correct: CORRECT }));
}

async function playDuel(session: Duel, prompter: Prompter, talk: Talk): Promise<void> {
  announce(undefined, session.snapshot().view, talk);
  while (!session.snapshot().over || (await offerCorrection(session, prompter, talk))) {
    const { view, over } = session.snapshot();
    if (over) continue;
    const computed = await duelComputer(session.snapshot(), coach);
    const move = computed === undefined ? await askMove(view, prompter, talk) : ok(computed);
    if (move === undefined) return;
    // What was worked out for one position must not be played in another terminal's next.
    if (session.snapshot().view === view) {
      const played = move.ok ? await session.play(move.value, view.turn.seat) : move;
      // The computer would make the same move again for ever.
      if (computed !== undefined && session.snapshot().view === view) unwrap(played);
      if (!played.ok) prompter.refuse(talk.say(played.problem));
    }
    announce(view, session.snapshot().view, talk);
  }
  announceEnd(session.snapshot().view, talk);
}

/**
 * Lets whoever scored the winning reply by hand correct it, and tells whether they tried. A script
 * is not asked, since its next word answers "New game".
 */
async function offerCorrection(session: Duel, prompter: Prompter, talk: Talk): Promise<boolean> {
  const { view } = session.snapshot();
  if (!view.canReopen) return false;
  const loser = otherSeat(view.turn.seat);
  const question = `${t('terminal.duel.lines.ends-duel', { ok: 'ok', correct: CORRECT })} `;
  const word = process.stdin.isTTY ? await prompter.ask(question) : undefined;
  if (word === INTERRUPTED) {
    announce(view, session.snapshot().view, talk);
    return true;
  }
  if (word?.toLowerCase() !== CORRECT) {
    await session.play(GIVE_UP, loser);
    return false;
  }
  const move = correction(view, prompter.more(1)[0], prompter);
  const played = move.ok ? await session.play(move.value, loser) : move;
  if (!played.ok) prompter.refuse(talk.say(played.problem));
  announce(view, session.snapshot().view, talk);
  return true;
}

async function askMove(
  view: DuelView,
  prompter: Prompter,
  talk: Talk,
): Promise<Result<string> | undefined> {
  const { rules, turn, diagnosis, sides } = view;
  const message = talk.say(describeDuel(view));
  if (diagnosis)
    print(
      [message, ...describeMends(diagnosis, sides[otherSeat(turn.seat)]!.clues, talk.colours)].join(
        '\n',
      ),
    );
  const word = await (turn.to === 'correct'
    ? prompter.ask(`${t('terminal.duel.lines.ask-correction')} `)
    : turn.to === 'reply'
      ? prompter.ask(`${message} ${say(REPLY_PROMPT)} `)
      : prompter.ask(`${say(promptFor(view))}: `, rules.length, turn.to === 'secret'));
  if (word === undefined) return undefined;
  if (word.toLowerCase() === RESIGN) return ok(GIVE_UP);
  if (word.toLowerCase() === CORRECT) return correction(view, prompter.more(1)[0], prompter);
  if (turn.to === 'correct') return correction(view, word, prompter);
  if (turn.to === 'guess') {
    const code = talk.read(talk.finishCode(word, prompter));
    return code.ok ? ok(guessMove(code.value)) : code;
  }
  if (turn.to === 'secret') {
    const secret = talk.parseHidden(word, prompter);
    return secret.ok ? ok(secretMove(secret.value)) : secret;
  }
  const reply = finishReply(rules, word, prompter);
  return reply.ok ? ok(replyMove(reply.value)) : reply;
}

function correction({ rules }: DuelView, clue = '', prompter: Prompter): Result<string> {
  if (!/^\d+$/.test(clue)) {
    return fail(
      'no-such-clue',
      phrase('terminal.duel.lines.not-a-clue-number', { given: quoted(clue) }),
    );
  }
  const reply = finishReply(rules, prompter.more(1)[0] ?? '', prompter);
  return reply.ok ? ok(correctMove(Number(clue), reply.value)) : reply;
}

/** Reads out each clue that is new or has changed. */
function announce(before: DuelView | undefined, after: DuelView, talk: Talk): void {
  for (const [seat, { clues }] of after.sides.entries()) {
    for (const [index, clue] of clues.entries()) {
      if (isDeepStrictEqual(clue, before?.sides[seat]!.clues[index])) continue;
      print(describeClue(subjectOf(after, seat).name, clue, index, talk));
    }
  }
  const remark = remarkOnDuel(after);
  if (remark && !isDeepStrictEqual(remark, before && remarkOnDuel(before))) tell(talk.say(remark));
}

/** Says how the duel ended, and each secret but the reader's own. */
function announceEnd(view: DuelView, talk: Talk): void {
  print(say(describeDuel(view)));
  for (const [seat, side] of view.sides.entries()) {
    if (!side.secret) continue;
    const secret = talk.write(side.secret);
    const { who, name } = subjectOf(view, seat);
    if (who === 'computer') print(t('terminal.duel.lines.computers-secret', { secret }));
    if (who === 'friend') print(t('terminal.duel.lines.players-secret', { name, secret }));
  }
}
