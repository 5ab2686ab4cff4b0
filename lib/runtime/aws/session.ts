import { AssumeRoleCommand, GetCallerIdentityCommand, STSClient, type STSClientConfig } from '@aws-sdk/client-sts';
import type { AwsSettings } from '../../contracts/eks';
import { EvenkeelError, messageOf } from '../../util/errors';

export type ClientConfig = Pick<STSClientConfig, 'region' | 'profile' | 'credentials' | 'maxAttempts'>;

// The SDK warns that its future releases drop older versions of Node. The pinned release supports all of ours.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED ??= 'true';

/** Settings that give an SDK client the identity of Terraform's AWS provider. An assumed role renews itself. */
export function clientConfig(settings: AwsSettings): ClientConfig {
  const { region, profile, access_key: accessKeyId, secret_key: secretAccessKey, token: sessionToken } = settings;
  let config: ClientConfig = {
    maxAttempts: 8,
    ...(region && { region }),
    ...(profile && { profile }),
    ...(accessKeyId && secretAccessKey && { credentials: { accessKeyId, secretAccessKey, sessionToken } }),
  };
  for (const { role_arn: RoleArn, external_id, session_name } of settings.assume_role ?? []) {
    if (!RoleArn) continue;
    const sts = new STSClient(config);
    const request = { RoleArn, ExternalId: external_id ?? undefined, RoleSessionName: session_name ?? 'evenkeel' };
    const credentials = async () => {
      const { Credentials: given } = await sts.send(new AssumeRoleCommand(request));
      const { AccessKeyId: accessKeyId = '', SecretAccessKey: secretAccessKey = '' } = given ?? {};
      return { accessKeyId, secretAccessKey, sessionToken: given?.SessionToken, expiration: given?.Expiration };
    };
    config = { ...config, credentials };
  }
  return config;
}

/** Throws unless the credentials are for `account`, since another account may have a cluster of the same name. */
export async function checkAccount(config: ClientConfig, account: string): Promise<void> {
  const { Account } = await new STSClient(config).send(new GetCallerIdentityCommand());
  if (Account === account) return;
  throw new EvenkeelError(
    `Terraform works in AWS account ${account}, but this step's credentials are for ${Account}. ` +
      'Give the provider its identity by profile, assume_role, keys or the environment.',
  );
}

/** What `aws eks get-token` gives: a signed request that tells EKS who we are. It is good for 15 minutes. */
export async function eksToken(config: ClientConfig, cluster: string): Promise<string> {
  const sts = new STSClient(config).config;
  const { hostname } = sts.endpointProvider({ Region: await sts.region() }).url;
  const signer = (await sts.signer()) as unknown as Presigner;
  const request = {
    method: 'GET',
    protocol: 'https:',
    hostname,
    path: '/',
    query: { Action: 'GetCallerIdentity', Version: '2011-06-15' },
    headers: { host: hostname, 'x-k8s-aws-id': cluster },
  };
  const { query } = await signer.presign(request, { expiresIn: 60 });
  const url = `https://${hostname}/?${new URLSearchParams(query)}`;
  return `k8s-aws-v1.${Buffer.from(url).toString('base64url')}`;
}

interface Presigner {
  presign(request: object, options: { expiresIn: number }): Promise<{ query: Record<string, string> }>;
}

export function isAwsError(error: unknown, ...names: string[]): boolean {
  return error instanceof Error && names.includes(error.name);
}

/** The answer to a call, or undefined if AWS gives one of the named errors, which say that the thing does not exist. */
export function unlessGone<T>(call: Promise<T>, ...names: string[]): Promise<T | undefined> {
  return call.catch((error: unknown) => (isAwsError(error, ...names) ? undefined : Promise.reject(error)));
}

/** The SDK's errors say what is wrong, so they are shown without a stack. */
export async function explainingAws<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    const fromSdk =
      error instanceof Error && ('$metadata' in error || /Credentials|Region is missing/.test(String(error)));
    throw fromSdk ? new EvenkeelError(`AWS: ${error.name}: ${messageOf(error)}`) : error;
  }
}
