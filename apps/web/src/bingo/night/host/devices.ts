import type { DeskDevices } from '@parlour/client/internal/night';

const PREFERENCES = 'parlour/night-preferences/1';

export function browserDevices(): DeskDevices {
  return {
    say,
    hush: () => ignoreFailure(() => speechSynthesis.cancel()),
    kept: ignoreFailure(() => JSON.parse(localStorage.getItem(PREFERENCES) ?? '{}') as unknown),
    keep: (kept) => ignoreFailure(() => localStorage.setItem(PREFERENCES, JSON.stringify(kept))),
  };
}

/** A browser may have no speech, and its storage may be blocked or full. */
function ignoreFailure<Value>(action: () => Value): Value | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

function say(text: string, report: (isHeard: boolean) => void): void {
  try {
    const call = new SpeechSynthesisUtterance(text);
    // The browser's own choice may be a voice that needs the internet.
    const local = speechSynthesis
      .getVoices()
      .filter(({ localService, lang }) => localService && lang.startsWith('en'));
    call.voice = local.find(({ lang }) => lang === 'en-GB') ?? local[0] ?? null;
    call.lang = call.voice?.lang ?? 'en-GB';
    call.onstart = () => report(true);
    call.onerror = ({ error }) => {
      if (error !== 'interrupted' && error !== 'canceled') report(false);
    };
    speechSynthesis.cancel();
    speechSynthesis.speak(call);
  } catch {
    report(false);
  }
}
