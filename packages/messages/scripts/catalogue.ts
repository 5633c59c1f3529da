import { readFileSync } from 'node:fs';
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { localeOf, type Language } from '../src/languages.ts';

/** ICU messages by id, as translators keep them. */
export type Source = Readonly<Record<string, string>>;

/** What a message needs for one of its names. */
export type Need = 'words' | 'number' | 'choice' | 'tag';

export function readCatalogue(language: Language): Source {
  const file = new URL(`../catalogues/${language}.json`, import.meta.url);
  return JSON.parse(readFileSync(file, 'utf8')) as Source;
}

export function needsOf(message: string): Map<string, Need> {
  const needs = new Map<string, Need>();
  for (const element of allOf(parse(message))) {
    if (element.type === TYPE.literal || element.type === TYPE.pound) continue;
    const need = NEEDS[element.type] ?? 'words';
    if (need !== 'words' || !needs.has(element.value)) needs.set(element.value, need);
  }
  return needs;
}

const NEEDS: Partial<Record<TYPE, Need>> = {
  [TYPE.number]: 'number',
  [TYPE.plural]: 'number',
  [TYPE.select]: 'choice',
  [TYPE.tag]: 'tag',
};

/** All that is wrong with a catalogue, measured against the English one. */
export function faultsOf(language: Language, catalogue: Source, english: Source): string[] {
  return Object.keys({ ...english, ...catalogue }).flatMap((id) => {
    const fault = faultOf(language, catalogue[id], english[id]);
    return fault ? `${language}.json: "${id}" ${fault}.` : [];
  });
}

function faultOf(language: Language, message?: string, english?: string): string | undefined {
  if (english === undefined) return 'is not in en.json';
  if (typeof message !== 'string' || message.trim() === '') return 'is missing';
  let elements: MessageFormatElement[];
  try {
    elements = allOf(parse(message));
  } catch (error) {
    return `is not valid ICU (${(error as Error).message})`;
  }
  const [needs, given] = [needsOf(message), needsOf(english)];
  for (const [name, need] of needs) {
    if (!given.has(name)) return `uses {${name}}, which English has not`;
    const fits = need === given.get(name) || (need === 'words' && given.get(name) !== 'tag');
    if (!fits) return `uses {${name}} as a ${need}, which it is not`;
  }
  // A language may have no use for a choice, as Estonian has none for a gender.
  const [lost] = [...given].find(([name, need]) => need !== 'choice' && !needs.has(name)) ?? [];
  if (lost) return `leaves out {${lost}}`;
  return elements.map((element) => faultOfElement(language, element, english)).find(Boolean);
}

function faultOfElement(
  language: Language,
  element: MessageFormatElement,
  english: string,
): string | undefined {
  if (element.type === TYPE.date || element.type === TYPE.time) return 'formats a date itself';
  if (element.type === TYPE.number && typeof element.style === 'string') {
    return `has the number style "${element.style}"; write a skeleton, such as ::percent`;
  }
  if (element.type === TYPE.select) {
    const known = allOf(parse(english)).flatMap((other) =>
      other.type === TYPE.select && other.value === element.value ? Object.keys(other.options) : [],
    );
    const unknown = Object.keys(element.options).find((choice) => !known.includes(choice));
    return unknown && `has the choice "${unknown}", which English has not`;
  }
  if (element.type !== TYPE.plural) return undefined;
  const forms: string[] = new Intl.PluralRules(localeOf(language), {
    type: element.pluralType,
  }).resolvedOptions().pluralCategories;
  const unknown = Object.keys(element.options).find(
    (form) => !/^=\d/.test(form) && !forms.includes(form),
  );
  return unknown && `has the plural form "${unknown}", which its language has not`;
}

/** The elements, and all those inside them. */
export function allOf(elements: readonly MessageFormatElement[]): MessageFormatElement[] {
  return elements.flatMap((element) => {
    if (element.type === TYPE.tag) return [element, ...allOf(element.children)];
    const branches = 'options' in element ? Object.values(element.options) : [];
    return [element, ...branches.flatMap(({ value }) => allOf(value))];
  });
}
