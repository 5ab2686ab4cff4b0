import { DataLinodeRegion } from '../../../.gen/linode/data-linode-region';
import { interpolate, toHcl } from '../../terraform/template';
import type { Site } from './site';

/** Every cluster uses these, by the names that Linode gives them in a region's capabilities. */
const NEEDED = ['Linodes', 'VPCs', 'Metadata', 'Cloud Firewall', 'NodeBalancers', 'Placement Group'];

/** Stops the plan if a region lacks something. With no Metadata service, machines would boot and never join. */
export function checkRegions(site: Site): void {
  const { region, backups, addons } = site.settings;
  const check = (id: string, name: string, needed: string[], fix: string) => {
    const lacking = `setsubtract(${toHcl(needed)}, self.capabilities)`;
    const postcondition = {
      condition: interpolate(`length(${lacking}) == 0`),
      error_message: `The region \${self.id} lacks \${join(", ", ${lacking})}. ${fix}`,
    };
    site.linode(DataLinodeRegion, id, { id: name }, { lifecycle: { postcondition } });
  };
  check('region', region, [...NEEDED, ...(addons.csi ? ['Block Storage'] : [])], 'Choose another region.');
  if (backups) check('backups', backups.region ?? region, ['Object Storage'], 'Set backups.region to one that has it.');
}
