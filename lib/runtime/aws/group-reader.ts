import {
  AutoScalingClient,
  DescribeAutoScalingGroupsCommand,
  type AutoScalingGroup,
  type Instance,
} from '@aws-sdk/client-auto-scaling';
import { DescribeLaunchTemplateVersionsCommand, EC2Client } from '@aws-sdk/client-ec2';
import { unlessGone, type ClientConfig } from './session';

export type Group = AutoScalingGroup;
export type { Instance };

const FRESH_MILLISECONDS = 2000;
const TEMPLATE_GONE = ['InvalidLaunchTemplateId.NotFound', 'InvalidLaunchTemplateId.VersionNotFound'];

/** Auto Scaling groups by name. A read is reused for a moment, because the API throttles an account as a whole. */
export class GroupReader {
  protected readonly client: AutoScalingClient;
  protected readonly seen = new Map<string, { at: number; group: Group | undefined }>();
  private readonly scripts = new Map<string, string>();

  constructor(private readonly config: ClientConfig) {
    this.client = new AutoScalingClient(config);
  }

  async get(name: string): Promise<Group | undefined> {
    const known = this.seen.get(name);
    if (known && Date.now() - known.at < FRESH_MILLISECONDS) return known.group;
    const found = await this.client.send(new DescribeAutoScalingGroupsCommand({ AutoScalingGroupNames: [name] }));
    this.seen.set(name, { at: Date.now(), group: found.AutoScalingGroups?.[0] });
    return found.AutoScalingGroups?.[0];
  }

  /** What an instance was launched with. It is empty if that version of its template has been deleted since. */
  async userDataOf({ LaunchTemplate: { LaunchTemplateId, Version = '' } = {} }: Instance): Promise<string> {
    const key = `${LaunchTemplateId} ${Version}`;
    const known = this.scripts.get(key);
    if (known !== undefined) return known;
    const request = new DescribeLaunchTemplateVersionsCommand({ LaunchTemplateId, Versions: [Version] });
    const found = await unlessGone(new EC2Client(this.config).send(request), ...TEMPLATE_GONE);
    const encoded = found?.LaunchTemplateVersions?.[0]?.LaunchTemplateData?.UserData ?? '';
    const script = Buffer.from(encoded, 'base64').toString();
    this.scripts.set(key, script);
    return script;
  }
}
