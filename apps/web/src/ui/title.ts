/** A name as it opens a label or a heading: "Classic". */
export function titleOf(name: string): string {
  return name.charAt(0).toUpperCase() + name.slice(1);
}
