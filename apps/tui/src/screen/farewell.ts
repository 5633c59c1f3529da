const texts = new Map<string, string>();

/** Leaves text on the ordinary screen at the end, where it can be copied. One text a topic. */
export function sayOnLeaving(topic: string, text: string | undefined): void {
  if (text === undefined) texts.delete(topic);
  else texts.set(topic, text);
}

export function farewell(): string {
  return [...texts.values()].map((text) => `${text}\n`).join('\n');
}
