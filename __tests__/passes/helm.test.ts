import { runPasses } from '../../lib/passes';

const source = (name, more = {}) => ({ metadata: { name, namespace: 'shop' }, ...more });
const setting = (name, value) => ({ name: `evenkeel/${name}`, value });

function pass(release = {}, { resource = {}, ...rest }: any = {}) {
  const blog = { name: 'blog', namespace: 'shop', chart: 'blog', repository: 'https://charts.example', ...release };
  const { configuration, notes }: any = runPasses({ ...rest, resource: { helm_release: { blog }, ...resource } });
  const result = configuration.resource.helm_release.blog;
  const args = result.postrender?.args ?? [];
  return {
    resource: configuration.resource,
    release: result,
    job: args.find((arg) => arg.startsWith('--job=')),
    sources: args.filter((arg) => arg.startsWith('--config=')).map((arg) => /kubernetes_\w+\.\w+/.exec(arg)[0]),
    steps: Object.keys(configuration.resource.terraform_data ?? {}).filter(
      (name) => name.includes('helm_release') && !name.endsWith('_done'),
    ),
    notes: notes.map(({ message }) => message),
  };
}

const neighbours = {
  resource: {
    kubernetes_config_map: {
      site: source('site'),
      far: { metadata: { name: 'far', namespace: 'other' } },
      later: source('later', { depends_on: ['helm_release.blog'] }),
    },
    kubernetes_secret_v1: { db: source('db') },
  },
};

test("a plain release gets the post-renderer, the hashes of its namespace's config, and no step", () => {
  const { release, sources, steps, notes } = pass({}, neighbours);
  expect(release.postrender.binary_path).toBe('node');
  expect(sources).toEqual(['kubernetes_config_map.site', 'kubernetes_secret_v1.db']);
  expect(steps).toEqual([]);
  expect(notes).toEqual(['Release blog will not restart for ConfigMap later, which itself depends on it.']);
});

test('entries of set choose some or none, and never reach the chart', () => {
  const own = { name: 'title', value: 'Hello' };
  const some = pass({ set: [own, setting('restart-on', 'Secret/db')] }, neighbours);
  expect(some.sources).toEqual(['kubernetes_secret_v1.db']);
  expect(some.release.set).toEqual([own]);
  expect(pass({ set: [setting('restart-on', 'none')] }, neighbours).release).toEqual({
    name: 'blog',
    namespace: 'shop',
    chart: 'blog',
    repository: 'https://charts.example',
  });
});

test.each([
  [setting('restart-onn', 'none'), 'Did you mean "evenkeel/restart-on"?'],
  [setting('rollout', 'yes'), 'evenkeel/rollout must be "true" or "false".'],
  [setting('keep-selectors', 'web: app'), 'Write "Deployment/web: app=web; Service/web: app=web".'],
])('%j is refused', (entry, message) => {
  expect(() => pass({ set: [entry] })).toThrow(message);
});

test("a user's post-renderer is handed on, as a block or an attribute", () => {
  const own = { binary_path: './patch.sh', args: ['${var.zone}'] };
  for (const postrender of [own, [own]])
    expect(pass({ postrender }).job).toContain('"first" = {"binary_path" = "./patch.sh", "args" = [(var.zone)]}');
});

test('only a chart that may be local has its files hashed', () => {
  expect(pass().release.values).toBeUndefined();
  const { values } = pass({ chart: './blog', repository: undefined, values: ['a: 1'] }).release;
  expect(values).toEqual(['a: 1', expect.stringMatching(/^# .*fileset\("\.\/blog", "\*\*"\)/)]);
});

test('a release with write-only values is left alone, since an upgrade would drop them', () => {
  const { release, notes } = pass({ set_wo: [{ name: 'a', value: 'b' }] });
  expect(release.postrender).toBeUndefined();
  expect(notes).toEqual([expect.stringContaining('drops set_wo values')]);
});

describe('a release that asks for a rollout', () => {
  const rolled = { set: [setting('rollout', 'true')], atomic: true };

  test('gets a gate for each instance, and what came after the release comes after that', () => {
    const { resource } = pass(
      { ...rolled, count: 2 },
      { resource: { null_resource: { next: { depends_on: ['helm_release.blog'] } } } },
    );
    expect(resource.terraform_data.gate_helm_release_blog).toMatchObject({
      count: 2,
      input: { covers: ['helm_release.blog'] },
    });
    expect(resource.null_resource.next.depends_on).toContain('terraform_data.gate_helm_release_blog_done');
  });

  test('is watched while Helm waits, and otherwise left to the gate', () => {
    expect(pass(rolled).steps).toEqual(['watch_helm_release_blog', 'gate_helm_release_blog']);
    expect(pass({ ...rolled, atomic: false })).toMatchObject({
      steps: ['gate_helm_release_blog'],
      release: { wait: false },
    });
  });

  test.each([
    [{ token: '${var.token}' }, true],
    [{ exec: { command: 'login', env: { KEY: '${var.token}' } } }, true],
    [{ exec: { command: 'login', args: ['--client-secret', '${var.token}'] } }, true],
    [{ config_path: '${var.token}' }, true],
    [{ proxy_url: 'http://ops:var.token@proxy.test' }, true],
    [{ proxy_url: 'http://proxy.test' }, false],
    [{ host: '${var.host}', exec: { command: 'login' } }, false],
  ])('keeps the connection %j out of its arguments: %s', (kubernetes, surveyed) => {
    const { job, steps } = pass(rolled, { provider: { helm: [{ kubernetes }] } });
    expect(job).not.toContain('var.token');
    expect(steps.includes('survey_helm_release_blog')).toBe(surveyed);
  });
});
