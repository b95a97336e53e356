// The canvas, keys, mouse, touches and gamepads, for viewer/browser/page_window.cpp.

import { isBrowsersKey, keyNumbers } from './keys.js';

/**
 * @typedef {{type: 'key', key: number, what: number, modifiers: number}
 *   | {type: 'character', code: number}
 *   | {type: 'move' | 'wheel', x: number, y: number}
 *   | {type: 'open', paths: string[]}
 *   | {type: 'change', path: string}
 *   | {type: 'release' | 'tap' | 'redraw'}} ProgramEvent
 */
/** @typedef {{start: [number, number], now: [number, number], hasMoved: boolean}} Finger */

/** By Dear ImGui's numbers. */
const cursors = ['default', 'text', 'move', 'ns-resize', 'ew-resize', 'nesw-resize', 'nwse-resize', 'pointer', 'not-allowed'];
/** The standard layout's buttons, in GLFW's order. */
const gamepadButtons = [0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14];

export class Input {
  pasted = '';
  /** @type {ProgramEvent[]} */
  #events = [];
  /** @type {Set<number>} */
  #keys = new Set();
  /** @type {Map<number, string>} What each key has typed by itself. */
  #labels = new Map();
  #shift = false;
  /** @type {[number, number] | null} */
  #mouse = null;
  #buttons = 0;
  #clicked = 0; // since the last frame, and perhaps let go already
  #holdsMouse = false;
  /** @type {Map<number, Finger>} */
  #fingers = new Map();
  /** @type {Finger | null} The last finger that was put down, until the mouse is used again. */
  #lastFinger = null;
  #lastFrame = performance.now();
  #canvas;

  /** @param {HTMLCanvasElement} canvas */
  constructor(canvas) {
    this.#canvas = canvas;
    this.#listenToKeys();
    this.#listenToMouse();
    this.#listenToTouches();
    addEventListener('blur', () => {
      this.#keys.clear();
      this.#buttons = 0;
      this.send({ type: 'release' });
    });
  }

  /** @param {ProgramEvent} event */
  send(event) {
    this.#events.push(event);
  }

  takeEvents() {
    const [width, height] = this.#pixels();
    if (width !== this.#canvas.width || height !== this.#canvas.height) this.send({ type: 'redraw' });
    return this.#events.splice(0);
  }

  /** @param {number} key */
  isHeld(key) {
    return this.#keys.has(key);
  }

  /** @param {number} key */
  labelOf(key) {
    return this.#labels.get(key) ?? '';
  }

  pixelRatio() {
    return devicePixelRatio;
  }

  /** @param {number} cursor */
  beginFrame(cursor) {
    const canvas = this.#canvas;
    // A new size clears the canvas, so it waits for a frame that draws it again.
    const [width, height] = this.#pixels();
    if (width !== canvas.width || height !== canvas.height) Object.assign(canvas, { width, height });
    canvas.style.cursor = cursors[cursor] ?? 'none';
    const now = performance.now();
    const frame = {
      // Dear ImGui rounds the product of these two down, so they come from the whole pixels.
      size: [(width + 0.01) / devicePixelRatio, (height + 0.01) / devicePixelRatio],
      scale: [devicePixelRatio, devicePixelRatio],
      seconds: Math.max(now - this.#lastFrame, 1) / 1000,
      mouse: this.#mouse,
      buttons: this.#buttons | this.#clicked,
      shift: this.#shift,
    };
    this.#lastFrame = now;
    this.#clicked = 0;
    return frame;
  }

  /** The first gamepad. A finger on the left of the view is its left stick. */
  gamepad() {
    const fullTilt = 60;
    const pad = navigator.getGamepads?.().find((each) => each?.mapping === 'standard');
    const axes = [0, 1, 2, 3].map((axis) => pad?.axes[axis] ?? 0);
    const finger = this.#holdsMouse && [...this.#fingers.values()].find(isOnLeft);
    for (const axis of [0, 1])
      if (finger) axes[axis] = Math.max(-1, Math.min((finger.now[axis] - finger.start[axis]) / fullTilt, 1));
    return { axes, buttons: gamepadButtons.map((button) => Number(pad?.buttons[button]?.pressed ?? false)) };
  }

  /** @param {boolean} hold */
  holdMouse(hold) {
    this.#holdsMouse = hold;
    if (!hold) document.exitPointerLock?.();
    // Where the browser refuses the lock, the mouse still turns the camera while it is over the page.
    else if (!this.#lastFinger) this.#canvas.requestPointerLock?.()?.catch(() => {});
    else if (this.#fingers.size === 0) this.#lift(this.#lastFinger);
  }

  #pixels() {
    const { width, height } = this.#canvas.getBoundingClientRect();
    return [width, height].map((side) => Math.max(Math.round(side * devicePixelRatio), 1));
  }

  #listenToKeys() {
    this.#canvas.addEventListener('keydown', (event) => {
      this.#shift = event.shiftKey;
      if (isBrowsersKey(event)) return;
      const hasControl = (event.ctrlKey || event.metaKey) && !event.altKey;
      // The browser gives the clipboard only to the paste event that follows this key.
      if (!(hasControl && event.key.toLowerCase() === 'v')) event.preventDefault();
      const isCharacter = [...event.key].length === 1;
      const key = keyNumbers.get(event.code);
      if (key) {
        if (isCharacter && !event.shiftKey && !event.altKey) this.#labels.set(key, event.key);
        this.#keys.add(key);
        this.send({ type: 'key', key, what: event.repeat ? 2 : 1, modifiers: Number(event.shiftKey) | (Number(hasControl) << 1) });
      }
      if (isCharacter && !hasControl) this.send({ type: 'character', code: event.key.codePointAt(0) ?? 0 });
    });
    addEventListener('keyup', (event) => {
      this.#shift = event.shiftKey;
      // A Mac reports no key that is let go while Command is down.
      if (event.key === 'Meta') this.#keys.clear();
      this.#keys.delete(keyNumbers.get(event.code) ?? 0);
      this.send({ type: 'redraw' });
    });
    addEventListener('paste', (event) => (this.pasted = event.clipboardData?.getData('text/plain') ?? ''));
  }

  #listenToMouse() {
    /** @param {MouseEvent} event */
    const follow = (event) => {
      this.#lastFinger = null;
      this.#mouse = [event.clientX, event.clientY];
      this.#buttons &= event.buttons;
      this.send({ type: 'move', x: event.movementX, y: event.movementY });
    };
    this.#canvas.addEventListener('mousedown', (event) => {
      follow(event);
      this.#clicked |= event.buttons & ~this.#buttons;
      this.#buttons = event.buttons;
    });
    addEventListener('mousemove', follow);
    addEventListener('mouseup', (event) => {
      follow(event);
      if (event.button > 2) event.preventDefault(); // The side buttons would leave the page.
    });
    this.#canvas.addEventListener('contextmenu', (event) => event.preventDefault());
    this.#canvas.addEventListener('wheel', (event) => {
      if (event.ctrlKey) return; // The browser zooms.
      event.preventDefault();
      const perNotch = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 100 : 3;
      this.send({ type: 'wheel', x: -event.deltaX / perNotch, y: -event.deltaY / perNotch });
    });
    document.addEventListener('pointerlockchange', () => {
      if (!document.pointerLockElement) this.send({ type: 'release' });
      else if (!this.#holdsMouse) document.exitPointerLock();
    });
  }

  // The first finger is the mouse. On the view it makes the program hold the mouse, and from then
  // until the last finger is lifted, the fingers steer.
  #listenToTouches() {
    const countsPerPixel = 2;
    const tapDistance = 10;
    /** @type {(type: 'touchstart' | 'touchmove' | 'touchend' | 'touchcancel', each: (id: number, at: [number, number]) => void) => void} */
    const on = (type, each) =>
      this.#canvas.addEventListener(type, (event) => {
        if (event.cancelable) event.preventDefault(); // or mouse events would follow
        for (const touch of event.changedTouches) each(touch.identifier, [touch.clientX, touch.clientY]);
        this.send({ type: 'redraw' });
      });
    on('touchstart', (id, at) => {
      this.#lastFinger = { start: at, now: at, hasMoved: false };
      if (this.#fingers.set(id, this.#lastFinger).size > 1) return;
      this.#mouse = at;
      this.#buttons = this.#clicked = 1;
    });
    on('touchmove', (id, at) => {
      const finger = this.#fingers.get(id);
      if (!finger) return;
      const [x, y] = [0, 1].map((axis) => (at[axis] - finger.now[axis]) * countsPerPixel);
      if (!isOnLeft(finger)) this.send({ type: 'move', x, y });
      this.#mouse = finger.now = at;
      finger.hasMoved ||= Math.hypot(at[0] - finger.start[0], at[1] - finger.start[1]) > tapDistance;
    });
    for (const type of /** @type {const} */ (['touchend', 'touchcancel'])) {
      on(type, (id) => {
        const finger = this.#fingers.get(id);
        this.#fingers.delete(id);
        this.#buttons = 0;
        if (finger && this.#holdsMouse) this.#lift(finger);
      });
    }
  }

  /** @param {Finger} finger */
  #lift(finger) {
    if (!finger.hasMoved) this.send({ type: 'tap' });
    if (this.#fingers.size === 0) this.send({ type: 'release' });
  }
}

/** @param {Finger} finger */
function isOnLeft(finger) {
  return finger.start[0] < innerWidth / 2;
}
