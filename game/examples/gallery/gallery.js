// Plays the example that the address names after its #, beside its source.
'use strict';

const stage = document.getElementById('stage');
const sections = [...document.querySelectorAll('section')];

const keywords = 'auto bool char class const constexpr double else explicit false float for if int override private ' +
  'public return static_cast struct this true uniform vec[24] void';
const tokens = new RegExp([
  /(?<comment>\/\/.*|\/\*.*?\*\/)/.source,
  /(?<text>"[^"]*")/.source,
  /(?<number>\b\d[\w.]*)/.source,
  `(?<keyword>#.*|\\b(?:${keywords.replaceAll(' ', '|')})\\b)`,
  /(?<call>\w+(?=\())/.source,
  /\w+|\s+|./.source,
].join('|'), 'g');

function highlight(code) {
  code.replaceChildren(...Array.from(code.textContent.matchAll(tokens), ({ 0: textContent, groups }) => {
    const className = Object.keys(groups).find((kind) => groups[kind]);
    return className ? Object.assign(document.createElement('span'), { className, textContent }) : textContent;
  }));
  code.normalize();
}

// A new frame each time, since a game cannot be started twice in one page.
function play(section) {
  const frame = Object.assign(document.createElement('iframe'), { src: 'game.html', title: 'The example', allow: 'fullscreen' });
  frame.dataset.arguments = JSON.stringify([section.dataset.name]);
  frame.onload = () => { // these would lie over what a finger should drag
    frame.contentDocument.getElementById('tools').hidden = true;
    frame.contentDocument.getElementById('pad').hidden = !/\.(stick|axis)\(|"confirm"/.test(section.textContent);
  };
  stage.replaceChildren(frame);
}

function show() {
  const chosen = sections.find((section) => `#${section.dataset.name}` === location.hash) ?? sections[0];
  for (const section of sections) {
    section.hidden = section !== chosen;
  }
  for (const link of document.querySelectorAll('nav a')) {
    link.ariaCurrent = link.hash === `#${chosen.dataset.name}` ? 'page' : null;
  }
  play(chosen);
}

for (const figure of document.querySelectorAll('figure')) {
  const [code, copy] = [figure.querySelector('code'), figure.querySelector('button')];
  highlight(code);
  copy.hidden = false;
  copy.onclick = () => {
    getSelection().selectAllChildren(code);
    document.execCommand('copy'); // unlike navigator.clipboard, it needs no permission in a game host's frame
  };
}

const fullscreen = document.getElementById('fullscreen');
fullscreen.hidden = !document.fullscreenEnabled;
fullscreen.onclick = () => stage.requestFullscreen().then(() => stage.firstChild.contentWindow.focus());

addEventListener('hashchange', show);
show();
