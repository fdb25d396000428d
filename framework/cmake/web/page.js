// The page around a game: loading, faults, full screen, and what keys and a hidden page do.
'use strict';

var Module = (() => {
  const element = (id) => document.getElementById(id);
  const canvas = element('canvas');
  const { program, bytes } = document.currentScript.dataset;
  const stamp = new URL(document.currentScript.src).search; // keeps an older upload's files in the cache from mixing in
  let lastError = '';

  function stopWith(message) {
    element('cover').hidden = false;
    element('progress').hidden = true;
    element('message').textContent ||= message;
    element('again').hidden = false;
  }
  const stopOnFault = (fault) => stopWith(`The game has stopped: ${fault}`);
  addEventListener('error', (event) => stopOnFault(event.message));
  addEventListener('unhandledrejection', (event) => {
    // A game that ends before the first press closes its sound while that still waits to start.
    'exitStatus' in Module ? event.preventDefault() : stopOnFault(event.reason?.message ?? event.reason);
  });
  element('again').onclick = () => location.reload();

  let loaded = 0;
  async function download(file) {
    const response = await fetch(file + stamp);
    if (!response.ok) {
      throw new Error(`${file} would not load (${response.status}).`);
    }
    const count = new TransformStream({
      transform(chunk, onward) {
        loaded += chunk.length;
        element('progress').value = loaded / bytes;
        onward.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(count)).arrayBuffer();
  }
  const runScript = (file) => new Promise((onload, fail) => {
    const onerror = () => fail(new Error(`${file} would not load.`));
    document.body.append(Object.assign(document.createElement('script'), { src: file + stamp, onload, onerror }));
  });
  async function load() {
    const [wasm, assets] = await Promise.all([download(`${program}.wasm`), download('hooke.assets.data')]);
    Module.wasmBinary = wasm;
    Module.getPreloadedPackage = () => assets;
    await runScript('hooke.assets.js');
    await runScript(`${program}.js`);
  }
  location.protocol === 'file:' ? stopWith('A browser runs this game only from a web server.') : load();

  // It is the page that fills the screen, and not the canvas, so that the touch controls come along.
  async function setFullscreen(wanted) {
    try {
      if (wanted !== (document.fullscreenElement !== null)) {
        await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
      }
    } catch {
      document.dispatchEvent(new Event('fullscreenchange')); // refused: this puts the game's option back
    }
  }
  element('fullscreen').hidden = !document.fullscreenEnabled;
  element('fullscreen').onclick = () => setFullscreen(!document.fullscreenElement);
  element('tune').onclick = () => {
    for (const type of ['keydown', 'keyup']) {
      dispatchEvent(new KeyboardEvent(type, { code: 'F1', key: 'F1', keyCode: 112 }));
    }
    element('pad').classList.toggle('tuning');
  };

  // SDL takes every key for the game, so that none scrolls the page. These stay the browser's.
  addEventListener('keydown', (event) => {
    if (['F5', 'F12'].includes(event.key) || ((event.ctrlKey || event.metaKey) && event.code === 'KeyR')) {
      event.stopImmediatePropagation();
    }
  }, true);
  for (const type of ['pointerdown', 'click']) {
    addEventListener(type, () => canvas.focus()); // a frame gets keys only once it has the focus
  }
  addEventListener('contextmenu', (event) => event.preventDefault());
  document.addEventListener('visibilitychange', () => {
    const sound = Module.SDL2?.audioContext;
    document.hidden ? sound?.suspend() : sound?.resume();
  });

  return {
    canvas,
    arguments: window.gameArguments ?? JSON.parse(window.frameElement?.dataset.arguments ?? '[]'),
    setFullscreen,
    printErr(line) {
      lastError = line;
      console.warn(line);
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
