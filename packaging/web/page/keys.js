// Keys by their position, with GLFW's numbers, which the program uses on every system.

/** @type {(first: number, codes: string) => [string, number][]} */
const numbered = (first, codes) => codes.split(' ').map((code, index) => [code, first + index]);
/** @type {(prefix: string, characters: string) => string} */
const prefixed = (prefix, characters) => [...characters].map((each) => prefix + each).join(' ');

export const keyNumbers = new Map([
  ...Object.entries({ Space: 32, Quote: 39, Semicolon: 59, Equal: 61, Backquote: 96 }),
  ...numbered(44, `Comma Minus Period Slash ${prefixed('Digit', '0123456789')}`),
  ...numbered(65, `${prefixed('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ')} BracketLeft Backslash BracketRight`),
  ...numbered(256, 'Escape Enter Tab Backspace Insert Delete ArrowRight ArrowLeft ArrowDown ArrowUp PageUp PageDown Home End'),
  ...numbered(290, `${prefixed('F', '123456789')} F10`),
  ...numbered(320, `${prefixed('Numpad', '0123456789')} NumpadDecimal NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter`),
  // A Mac's Command key counts as Ctrl.
  ...Object.entries({ ShiftLeft: 340, ControlLeft: 341, MetaLeft: 341, ShiftRight: 344, ControlRight: 345, MetaRight: 345 }),
]);

/**
 * Whether the browser keeps a key, so that the program never sees it.
 * @param {KeyboardEvent} event
 */
export function isBrowsersKey(event) {
  if (/^F(5|11|12)$/.test(event.key)) return true;
  const hasControl = event.ctrlKey || event.metaKey;
  // AltGr, and a Mac's Option key, type characters.
  if (event.altKey) return !hasControl && event.key.length > 1;
  if (event.key === 'Tab') return hasControl || event.shiftKey;
  if (hasControl && event.shiftKey && /^[cijk]$/i.test(event.key)) return true;
  return hasControl && /^([dhjklnqrtuw0-9+=-]|F4|PageUp|PageDown)$/i.test(event.key);
}
