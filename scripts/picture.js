// usage: node scripts/picture.js <TRANSCRIPT >PICTURE.svg. Draws a terminal's text, for the README.
const { readFileSync } = require('node:fs');

const [COLUMNS, CHARACTER, LINE, MARGIN] = [116, 7.3, 17, 14];
const COLOURS = [
  [/^\$ /, '#7ee787'],
  [/error|failed|stopped/i, '#ff9b93'],
];

const wrapped = new RegExp(`.{1,${COLUMNS}}(?: |$)|.{${COLUMNS}}|^$`, 'g');
const lines = readFileSync(0, 'utf8')
  .trimEnd()
  .split('\n')
  .flatMap((line) =>
    line.match(wrapped).map((part) => [part, COLOURS.find(([sign]) => sign.test(line))?.[1] ?? '#d0d7de']),
  );
const escape = (text) => text.replace(/[&<>]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const [width, height] = [COLUMNS * CHARACTER + 2 * MARGIN, lines.length * LINE + 2 * MARGIN].map(Math.ceil);

console.log(
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" font-family="monospace" font-size="12">`,
);
console.log(`<rect width="100%" height="100%" rx="6" fill="#161b22"/>`);
for (const [index, [text, colour]] of lines.entries())
  console.log(
    `<text x="${MARGIN}" y="${MARGIN + 12 + index * LINE}" fill="${colour}" xml:space="preserve">${escape(text)}</text>`,
  );
console.log('</svg>');
