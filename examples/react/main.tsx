import { browserStore } from '@parlour/client';
import { useSnapshot } from '@parlour/client/react';
import { Session } from '@parlour/engine';
import { bullsGame, describeReply, describeRules } from '@parlour/engine/bulls-and-cows';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';

const platform = { store: browserStore, now: () => new Date().toISOString() };
const resumed = await Session.open(bullsGame, platform);

function Game() {
  const [session, setSession] = useState(resumed);
  const [mistake, setMistake] = useState('');
  const { view, over, notices } = useSnapshot(session);
  const playAgain = async () => setSession(await Session.open(bullsGame, platform));
  async function guess(form: FormData) {
    const played = await session.play(`guess ${form.get('guess')}`);
    setMistake(played.ok ? '' : played.problem.message);
  }
  return (
    <form action={over ? playAgain : guess}>
      <h1>Find {describeRules(view.rules)}</h1>
      <ol>
        {view.clues.map((clue, turn) => (
          <li key={turn}>{`${clue.guess}: ${describeReply(clue)}`}</li>
        ))}
      </ol>
      {!over && <input name="guess" aria-label="Your guess" inputMode="numeric" autoFocus />}
      <button>{over ? 'Play again' : 'Guess'}</button>
      <p role="status">{mistake || view.message}</p>
      <p role="alert">{notices.map(({ message }) => message).join(' ')}</p>
    </form>
  );
}

createRoot(document.getElementById('game')!).render(<Game />);
