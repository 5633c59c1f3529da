export function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  // Safari reads the address after the click has returned.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
