/** Ctrl or Command with Z undoes. With Y, or with Shift as well, it redoes. */
export function undoShortcutOf(event: KeyboardEvent): 'undo' | 'redo' | null {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (!(ctrlKey || metaKey) || altKey) return null;
  // On a layout without Latin letters, shortcuts go by where the keys are.
  const letter = (/^[ -~]$/.test(key) ? key : code.replace('Key', '')).toLowerCase();
  if (letter === 'z') return shiftKey ? 'redo' : 'undo';
  return letter === 'y' ? 'redo' : null;
}
