import { join } from 'node:path';
import { KUBECONFIG } from '../../lab/control-plane';
import { LAB_DIR, start, write } from '../../lab/process';
import { examples } from '../../support/docs';
import { consumerFolder } from '../package/consumer';
import { shopCluster } from './cluster';

const script = examples()
  .filter(({ where, language }) => where.startsWith('docs/tutorial.md') && language === 'sh')
  .map(({ code }) => code)
  .join('')
  // The lab has no registry, so the package was installed before it was sealed.
  .replace(/^npm install .*$/m, '')
  .replace('~/.kube/config', KUBECONFIG);

test.each(['packed', 'git'])(
  'every command of the tutorial works with the %s package',
  async (name) => {
    await shopCluster();
    const { code, output } = await start(['bash', '-exc', script], { cwd: consumerFolder(name), env: { KUBECONFIG } })
      .done;
    write(join(LAB_DIR, 'log', `tutorial-${name}.log`), output);
    expect([code, output]).toEqual([
      0,
      expect.stringContaining('restarts, because ConfigMap site changed key index.html'),
    ]);
    expect(output).toMatch(/no-such-tag[^]*\nThe release was stopped\./);
    expect(output).toContain('"price":5');
  },
  1_200_000,
);
