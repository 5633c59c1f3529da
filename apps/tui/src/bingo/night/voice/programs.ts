import { execFileSync } from 'node:child_process';
import { tongueOf, type Utterance } from '@parlour/client/internal/voice';

/** A speech program. Each reads its text from stdin. */
export interface Program {
  readonly command: readonly [name: string, ...args: string[]];
  readonly env?: Readonly<Record<string, string>>;
}

/** The usual words a minute of `say` and eSpeak. */
const WORDS_A_MINUTE = 175;

const WINDOWS_SPEECH = [
  '[Console]::InputEncoding = [Text.Encoding]::UTF8',
  'Add-Type -AssemblyName System.Speech',
  '$speech = New-Object System.Speech.Synthesis.SpeechSynthesizer',
  '$voice = $speech.GetInstalledVoices().VoiceInfo | Where-Object { $_.Culture.TwoLetterISOLanguageName -eq $env:TONGUE } | Sort-Object { $_.Name -ne $env:VOICE } | Select-Object -First 1',
  'if ($voice) { $speech.SelectVoice($voice.Name) }',
  '$speech.Rate = [int]$env:RATE',
  '$speech.Speak([Console]::In.ReadToEnd())',
].join('; ');

/** The programs that may speak an utterance on a system, in the order to try them. */
export function programsFor(utterance: Utterance, platform = process.platform): Program[] {
  const { language, name, speed } = utterance;
  const pace = String(Math.round(WORDS_A_MINUTE * speed));
  if (platform === 'darwin') {
    const voice = name ?? findMacVoice(utterance);
    return [{ command: ['say', '-r', pace, ...(voice ? ['-v', voice] : [])] }];
  }
  // The other two count speed in steps from the usual, with a doubling at about 6 and 100.
  const steps = (doubling: number): string => String(Math.round(doubling * Math.log2(speed)));
  if (platform === 'win32') {
    const env = { TONGUE: tongueOf(utterance), VOICE: name ?? '', RATE: steps(6) };
    return [{ command: ['powershell', '-NoProfile', '-Command', WINDOWS_SPEECH], env }];
  }
  const espeak = ['-v', name ?? language.toLowerCase(), '-s', pace];
  const named = name === undefined ? [] : ['-y', name];
  return [
    { command: ['espeak-ng', ...espeak] },
    { command: ['espeak', ...espeak] },
    {
      command: [
        'spd-say',
        '--pipe-mode',
        '--wait',
        '-l',
        tongueOf(utterance),
        '-r',
        steps(100),
        ...named,
      ],
    },
  ];
}

let macVoices: string | undefined;

/** `say` takes no language, but lists its voices as "Mónica   es_ES   # ¡Hola!". English is left to its own choice. */
function findMacVoice(utterance: Utterance): string | undefined {
  if (tongueOf(utterance) === 'en') return undefined;
  try {
    macVoices ??= execFileSync('say', ['-v', '?'], { encoding: 'utf8' });
  } catch {
    macVoices = '';
  }
  const listed = [...macVoices.matchAll(/^(.+?) +([a-z]{2,3})_\w+ +#/gm)];
  return listed.find(([, , tongue]) => tongue === tongueOf(utterance))?.[1];
}
