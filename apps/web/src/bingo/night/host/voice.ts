/** A call that has not begun by now was dropped, which iOS does with no event. */
const PATIENCE_MS = 2500;

let isUnlocked = false;
let waiting: ReturnType<typeof setTimeout> | undefined;

export function say(text: string, report: (isHeard: boolean) => void): void {
  function settle(isHeard: boolean): void {
    stopWaiting();
    isUnlocked = isHeard;
    report(isHeard);
  }
  // A later call does not renew the wait, or a fast timer would hide the silence.
  waiting ??= setTimeout(settle, PATIENCE_MS, false);
  const isSent = withSpeech((speech) => {
    const call = new SpeechSynthesisUtterance(text);
    // The browser's own choice may be a voice that needs the internet.
    const local = speech
      .getVoices()
      .filter(({ localService, lang }) => localService && lang.startsWith('en'));
    call.voice = local.find(({ lang }) => lang === 'en-GB') ?? local[0] ?? null;
    call.lang = call.voice?.lang ?? 'en-GB';
    call.onstart = () => settle(true);
    call.onerror = ({ error }) => {
      if (error !== 'interrupted' && error !== 'canceled') settle(false);
    };
    speech.cancel();
    speech.speak(call);
  });
  if (!isSent) settle(false);
}

export function hush(): void {
  stopWaiting();
  withSpeech((speech) => speech.cancel());
}

/**
 * iOS speaks only once a gesture has started an utterance, and a ball is said after it is saved.
 * So each gesture says nothing aloud, until a call is heard or the returned function is called.
 */
export function unlockOnGestures(): () => void {
  const listening = new AbortController();
  const unlock = (): unknown =>
    isUnlocked || withSpeech((speech) => speech.speak(new SpeechSynthesisUtterance('')));
  // iOS sends no click for a tap on plain text.
  for (const gesture of ['click', 'touchend', 'keydown'])
    addEventListener(gesture, unlock, { capture: true, signal: listening.signal });
  return () => listening.abort();
}

function stopWaiting(): void {
  clearTimeout(waiting);
  waiting = undefined;
}

/** A browser may have no speech, or deny it. */
function withSpeech(act: (speech: SpeechSynthesis) => void): boolean {
  try {
    act(speechSynthesis);
    return true;
  } catch {
    return false;
  }
}
