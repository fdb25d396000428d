// Keeps the player's folder in localStorage, which is written at once, and so even as a page closes.
// Hooke writes a file by renaming a finished draft, so that is the moment to store it.
(Module.preRun ??= []).push(() => {
  const folder = '/libsdl/'; // where SDL puts the players' folders
  const prefix = 'hooke:';
  const noSpace = 51; // ENOSPC
  const { rename, unlink } = FS;

  const restore = (key, text) => {
    if (key?.startsWith(prefix + folder) && text !== null) {
      const path = key.slice(prefix.length);
      FS.mkdirTree(PATH.dirname(path));
      FS.writeFile(path, Uint8Array.from(text, (letter) => letter.charCodeAt(0)));
    }
  };
  try {
    Object.entries(localStorage).forEach(([key, text]) => restore(key, text));
  } catch {
    // The browser allows this page no storage. The game says so when it first saves.
  }
  addEventListener('storage', (event) => restore(event.key, event.newValue)); // another tab has saved

  FS.rename = (from, to) => {
    if (to.startsWith(folder)) {
      const text = Array.from(FS.readFile(from), (byte) => String.fromCharCode(byte)).join('');
      try {
        localStorage.setItem(prefix + to, text);
        localStorage.removeItem(prefix + from);
      } catch {
        throw new FS.ErrnoError(noSpace);
      }
    }
    rename(from, to);
  };
  FS.unlink = (path) => {
    unlink(path);
    try {
      localStorage.removeItem(prefix + path);
    } catch {
      // No storage, so nothing was kept.
    }
  };
});
