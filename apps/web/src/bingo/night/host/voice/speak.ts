import { tongueOf, type Speaker, type Utterance } from '@parlour/client/internal/voice';

/** A call that has not begun by now was dropped, which iOS does with no event. */
const PATIENCE_MS = 2500;

let isUnlocked = false;
let waiting: ReturnType<typeof setTimeout> | undefined;

export function speak(utterances: readonly Utterance[], report: (isHeard: boolean) => void): void {
  function settle(isHeard: boolean): void {
    stopWaiting();
    isUnlocked = isHeard;
    report(isHeard);
  }
  // A later call does not renew the wait, or a fast timer would hide the silence.
  waiting ??= setTimeout(settle, PATIENCE_MS, false);
  const isSent = withSpeech((speech) => {
    speech.cancel();
    for (const utterance of utterances) {
      const call = new SpeechSynthesisUtterance(utterance.text);
      call.voice = findVoice(speech.getVoices(), utterance) ?? null;
      call.lang = call.voice?.lang ?? utterance.language;
      call.rate = utterance.speed;
      call.onstart = () => settle(true);
      call.onerror = ({ error }) => {
        if (error !== 'interrupted' && error !== 'canceled') settle(false);
      };
      speech.speak(call);
    }
  });
  if (!isSent) settle(false);
}

/** The one that was chosen, or else one of its language that needs no internet. */
export function findVoice(
  voices: readonly SpeechSynthesisVoice[],
  speaker: Speaker,
): SpeechSynthesisVoice | undefined {
  const able = voices.filter(({ lang }) => tongueOf({ language: lang }) === tongueOf(speaker));
  const local = able.filter(({ localService }) => localService);
  return (
    able.find(({ name, lang }) => name === speaker.name && lang === speaker.language) ??
    // The reader's own region, if the speaker names none.
    [speaker.language, ...navigator.languages].flatMap((tag) =>
      local.filter(({ lang }) => lang === tag),
    )[0] ??
    local.find((voice) => voice.default) ??
    local[0]
  );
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
  function unlock(): void {
    if (isUnlocked) return;
    withSpeech((speech) => {
      // With silences in its queue, WebKitGTK would hang on the next call.
      if (!speech.speaking) speech.speak(new SpeechSynthesisUtterance(''));
    });
  }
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
export function withSpeech(act: (speech: SpeechSynthesis) => void): boolean {
  try {
    act(speechSynthesis);
    return true;
  } catch {
    return false;
  }
}
