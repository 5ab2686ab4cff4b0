import * as iam from '@aws-sdk/client-iam';
import { unlessGone, type ClientConfig } from './session';

export const nameInArn = (arn: string): string => arn.split('/').at(-1) ?? '';

/** The name of the role that an instance profile gives, if the profile still exists. */
export async function roleOfProfile(config: ClientConfig, profileArn: string): Promise<string | undefined> {
  const request = new iam.GetInstanceProfileCommand({ InstanceProfileName: nameInArn(profileArn) });
  const found = await unlessGone(new iam.IAMClient(config).send(request), 'NoSuchEntityException');
  return found?.InstanceProfile?.Roles?.[0]?.RoleName;
}

/** The names of a role's attached and inline policies. */
export async function policiesOf(config: ClientConfig, RoleName: string): Promise<string[]> {
  const client = new iam.IAMClient(config);
  const names: string[] = [];
  for await (const { AttachedPolicies = [] } of iam.paginateListAttachedRolePolicies({ client }, { RoleName })) {
    names.push(...AttachedPolicies.map(({ PolicyName = '' }) => PolicyName));
  }
  for await (const { PolicyNames = [] } of iam.paginateListRolePolicies({ client }, { RoleName })) {
    names.push(...PolicyNames);
  }
  return names;
}
