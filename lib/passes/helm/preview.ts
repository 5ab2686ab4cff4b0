import { previewName } from '../../contracts/helm';
import { interpolate } from '../../terraform/template';
import type { Module } from '../module';
import { RENDERED_FROM } from './steps';

/** Has each plan render the charts that can be rendered without a cluster, so that review can see into an upgrade. */
export function addPreviews(module: Module): void {
  for (const { name, address, body } of module.resources('helm_release')) {
    if (!module.intentOf(address).preview) continue;
    const settings = Object.fromEntries([...RENDERED_FROM, 'provider'].map((key) => [key, body[key]]));
    const rendering = module.addData('helm_template', previewName(name), { ...settings, disable_webhooks: true });
    // State keeps the last rendering until the release has been upgraded.
    module.add('terraform_data', previewName(name), {
      input: interpolate(`sensitive(${rendering}.manifest)`),
      depends_on: [address],
    });
  }
}
