// The box in the middle of the page. Whatever it shows is set as text, and never as markup.

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));

const hasFailed = () => document.body.dataset.state === 'error';

/**
 * @param {string} text
 * @param {'progress' | 'message'} kind
 */
function show(text, kind) {
  if (hasFailed()) return;
  element('#message').textContent = text;
  element('progress').hidden = kind !== 'progress';
  element('#dismiss').hidden = kind !== 'message';
  element('#status').hidden = false;
}

/**
 * @param {string} text
 * @param {number} [part] from 0 to 1, where it is known
 */
export function showProgress(text, part = NaN) {
  show(text, 'progress');
  if (Number.isFinite(part)) element('progress').setAttribute('value', String(part));
  else element('progress').removeAttribute('value');
}

/**
 * A message that the user can close.
 * @param {string} text
 */
export function showMessage(text) {
  show(text, 'message');
}

/**
 * A message that stays, since the program cannot go on. The first is kept.
 * @param {string} text
 */
export function showFailure(text) {
  show(text, 'message');
  document.body.dataset.state = 'error';
}

export function hideStatus() {
  element('#status').hidden = !hasFailed();
}
