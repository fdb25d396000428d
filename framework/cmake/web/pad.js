// The controls on a touch screen. The game sees them as one more gamepad, which is plugged in at the first touch.
'use strict';

(() => {
  const pad = {
    id: 'Touch screen', index: 8, mapping: 'standard', connected: true, timestamp: 0, // a browser's own are 0 to 3
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ pressed: false, value: 0 })),
  };
  let plugging = null;

  const browsersPads = navigator.getGamepads?.bind(navigator);
  navigator.getGamepads = () => {
    const pads = [];
    try {
      pads.push(...browsersPads());
    } catch {
      // The browser allows this page no gamepads.
    }
    if (plugging) {
      pads[pad.index] = pad;
    }
    return pads;
  };

  // The game polls its pads, so it sees only a state that lasts a whole frame.
  const polled = () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));

  // SDL takes the first change of an axis for its place of rest, so the stick arrives just off the middle.
  function plugIn() {
    dispatchEvent(Object.assign(new Event('gamepadconnected'), { gamepad: { ...pad, axes: [0.01, 0.01, 0, 0] } }));
    return polled().then(polled);
  }

  // Tells `follow` of each touch, with a point from -1 to 1 across the control, and with null when the finger lifts.
  function onTouch(control, follow) {
    let queue = Promise.resolve();
    const inTurn = (step) => queue = queue.then(() => plugging ??= plugIn()).then(step);
    const pointOf = (event) => {
      const box = control.getBoundingClientRect();
      return [(event.clientX - box.left) / box.width * 2 - 1, (event.clientY - box.top) / box.height * 2 - 1];
    };
    control.onpointerdown = (event) => {
      control.setPointerCapture(event.pointerId);
      inTurn(() => follow(pointOf(event)));
      inTurn(polled);
    };
    control.onpointermove = (event) => {
      if (control.hasPointerCapture(event.pointerId)) {
        inTurn(() => follow(pointOf(event)));
      }
    };
    control.onlostpointercapture = () => inTurn(() => follow(null));
  }

  for (const button of document.querySelectorAll('[data-button]')) {
    onTouch(button, (point) => pad.buttons[button.dataset.button] = { pressed: !!point, value: point ? 1 : 0 });
  }
  onTouch(document.getElementById('stick'), (point) => {
    const [x, y] = point ?? [0, 0];
    const fullTilt = Math.max(0.6, Math.hypot(x, y));
    pad.axes = [x / fullTilt, y / fullTilt, 0, 0];
  });
})();
