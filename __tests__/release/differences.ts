const isContainer = (value) => typeof value === 'object' && value !== null;

/** The lists whose order means nothing, each with what tells its entries apart. */
const UNORDERED: [RegExp, (entry) => string][] = [
  [/\/depends_on$/, String],
  [/\.json\/(removed|moved)$/, ({ from }) => from],
  [/\.json\/import$/, ({ to }) => to],
  [
    /\/adopt_\w+\/(input\/goal\/objects|triggers_replace)$/,
    ({ kind, namespace, name }) => `${kind}.${namespace}.${name}`,
  ],
];

/** Compares two JSON values, and gives `{ path, change, was, now }` for each place where they differ. */
export function differences(was, now, path) {
  if (was === now) return [];
  if (!isContainer(was) || !isContainer(now) || Array.isArray(was) !== Array.isArray(now)) {
    const change = was === undefined ? 'added' : now === undefined ? 'removed' : 'changed';
    return [{ path, change, was, now }];
  }
  const keyOf = Array.isArray(was) && UNORDERED.find(([list]) => list.test(path))?.[1];
  // To wait for a step's confirmation is to wait for the step too.
  if (keyOf === String) now = [...now, ...was.filter((address) => now.includes(`${address}_done`))];
  const [before, after] = [was, now].map(
    (value) => new Map(keyOf ? value.map((one) => [keyOf(one), one]) : Object.entries(value)),
  );
  const keys = new Set([...before.keys(), ...after.keys()]);
  return [...keys].flatMap((key) => differences(before.get(key), after.get(key), `${path}/${key}`));
}

function covers(entry, { path, change }) {
  const pattern = entry.path.replace(/\*\*?|[^\w]/g, (mark) => ({ '**': '.*', '*': '[^/]*' })[mark] ?? `\\${mark}`);
  return entry.change === change && new RegExp(`^${pattern}$`).test(path);
}

/** Describes each difference that `intended` does not list, and each entry of `intended` that is at fault. */
export function complaints(found, intended) {
  const unlisted = found.filter((difference) => !intended.some((entry) => covers(entry, difference)));
  const stale = intended.filter((entry) => !found.some((difference) => covers(entry, difference)));
  return [
    ...unlisted.map(describe),
    ...stale.map(({ path, change }) => `listed as ${change}, but no longer occurs: ${path}`),
    ...intended.filter(({ reason }) => !reason?.trim()).map(({ path }) => `listed with no reason: ${path}`),
  ];
}

/** A value may be a whole script, so this shows only the part around the first character that differs. */
function describe({ path, change, was, now }) {
  const [before, after] = [was, now].map((value) => JSON.stringify(value) ?? '');
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  const start = Math.max(0, same - 40);
  const line = (label, text) =>
    text &&
    `\n    ${label}: ${start > 0 ? '…' : ''}${text.slice(start, start + 140)}${text.length > start + 140 ? '…' : ''}`;
  return `${change} ${path}${line('was', before)}${line('now', after)}`;
}
