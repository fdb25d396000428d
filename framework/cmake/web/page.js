// The page around a game: loading, faults, full screen, and controls for a touch screen.
'use strict';

var Module = (() => {
  const element = (id) => document.getElementById(id);
  const canvas = element('canvas');
  let lastError = '';

  function stopWith(message) {
    element('cover').hidden = false;
    element('progress').hidden = true;
    element('message').textContent ||= message;
    element('again').hidden = false;
  }
  const stopOnFault = (fault) =>
    stopWith(location.protocol === 'file:' ? 'A browser runs this game only from a web server.'
                                           : `The game has stopped: ${fault}`);
  addEventListener('error', (event) => stopOnFault(event.message ?? 'a file would not load'), true);
  addEventListener('unhandledrejection', (event) => {
    // A game that ends before the first press closes its sound while that still waits to start.
    'exitStatus' in Module ? event.preventDefault() : stopOnFault(event.reason);
  });
  element('again').onclick = () => location.reload();

  element('fullscreen').hidden = !document.fullscreenEnabled;
  element('fullscreen').onclick = () => {
    document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
    canvas.focus();
  };

  // SDL takes every key for the game, so that none scrolls the page. These stay the browser's.
  addEventListener('keydown', (event) => {
    if (['F5', 'F12'].includes(event.key) || ((event.ctrlKey || event.metaKey) && event.code === 'KeyR')) {
      event.stopImmediatePropagation();
    }
  }, true);
  addEventListener('pointerdown', () => canvas.focus()); // a frame gets keys only once it has the focus
  addEventListener('contextmenu', (event) => event.preventDefault());
  document.addEventListener('visibilitychange', () => {
    const sound = Module.SDL2?.audioContext;
    document.hidden ? sound?.suspend() : sound?.resume();
  });

  // The controls on a touch screen press keys.
  const keyCodes = { Enter: 13, Escape: 27, Space: 32, ArrowLeft: 37, ArrowUp: 38, ArrowRight: 39, ArrowDown: 40 };
  const held = new Set();
  function hold(code, down) {
    if (held.has(code) !== down) {
      down ? held.add(code) : held.delete(code);
      const key = code === 'Space' ? ' ' : code;
      dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', { code, key, keyCode: keyCodes[code] }));
    }
  }
  function onTouch(control, follow) {
    control.onpointerdown = control.onpointermove = (event) => follow(event.buttons !== 0, event);
    control.onpointerup = control.onpointercancel = control.onpointerleave = (event) => follow(false, event);
  }
  for (const button of document.querySelectorAll('[data-key]')) {
    onTouch(button, (down) => hold(button.dataset.key, down));
  }
  onTouch(element('stick'), (down, event) => {
    const box = element('stick').getBoundingClientRect();
    const x = (event.clientX - box.left) / box.width * 2 - 1;
    const y = (event.clientY - box.top) / box.height * 2 - 1;
    const least = Math.max(0.25, 0.45 * Math.hypot(x, y)); // eight ways, round a dead middle
    hold('ArrowLeft', down && x < -least);
    hold('ArrowRight', down && x > least);
    hold('ArrowUp', down && y < -least);
    hold('ArrowDown', down && y > least);
  });

  return {
    canvas,
    arguments: window.gameArguments ?? [],
    printErr(line) {
      lastError = line;
      console.warn(line);
    },
    setStatus(text) {
      const [, loaded, total] = text.match(/\((\d+)\/(\d+)\)/) ?? [];
      if (total) {
        element('progress').value = loaded / total;
      }
    },
    onGameStart() {
      element('cover').hidden = true;
      canvas.focus();
    },
    onGameEnd(status) {
      Module.exitStatus = status;
      stopWith(status === 0 ? '' : lastError);
    },
  };
})();
