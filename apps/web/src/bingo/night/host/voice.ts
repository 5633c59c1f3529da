/** Says a call in place of any before it. Nothing waits for it, so a failure only reports. */
export function say(text: string, report: (isHeard: boolean) => void): void {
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
