// The credentials that Terraform's AWS provider would use, renewed for as long as a step runs.
import { AssumeRoleCommand, STSClient, type STSClientConfig } from '@aws-sdk/client-sts';
import { defaultProvider } from '@aws-sdk/credential-provider-node';
import { fromTokenFile, fromWebToken } from '@aws-sdk/credential-provider-web-identity';
import type { AwsSettings } from '../../contracts/eks';
import { expandHome } from '../home';

interface Credentials {
  readonly accessKeyId: string;
  readonly secretAccessKey: string;
  readonly sessionToken?: string;
  readonly expiration?: Date;
}

type Source = () => Promise<Credentials>;
type Common = Pick<STSClientConfig, 'region' | 'profile' | 'maxAttempts' | 'requestHandler'>;

const MINUTE = 60_000;
/** The SDK asks again this long before credentials expire. */
const MARGIN = 5 * MINUTE;

export function credentialsOf(settings: AwsSettings, common: Common): Source {
  let source = renewing(firstSource(settings, common));
  for (const { role_arn: RoleArn, external_id, session_name } of settings.assume_role ?? []) {
    if (!RoleArn) continue;
    const sts = new STSClient({ ...common, credentials: source });
    const request = { RoleArn, ExternalId: external_id ?? undefined, RoleSessionName: session_name ?? 'evenkeel' };
    source = renewing(async () => {
      const { Credentials: given } = await sts.send(new AssumeRoleCommand(request));
      const { AccessKeyId: accessKeyId = '', SecretAccessKey: secretAccessKey = '' } = given ?? {};
      return { accessKeyId, secretAccessKey, sessionToken: given?.SessionToken, expiration: given?.Expiration };
    });
  }
  return source;
}

function firstSource(settings: AwsSettings, common: Common): Source {
  const init = { clientConfig: { requestHandler: common.requestHandler }, parentClientConfig: common };
  const [web] = settings.assume_role_with_web_identity ?? [];
  if (web?.role_arn) {
    const role = { ...init, roleArn: web.role_arn, roleSessionName: web.session_name ?? 'evenkeel' };
    const { web_identity_token: webIdentityToken, web_identity_token_file: file } = web;
    const webIdentityTokenFile = file ? expandHome(file) : undefined;
    return () =>
      (webIdentityToken
        ? fromWebToken({ ...role, webIdentityToken })
        : fromTokenFile({ ...role, webIdentityTokenFile }))();
  }

  // Unlike the SDK, the provider prefers keys in the environment to AWS_PROFILE.
  const { env } = process;
  const [accessKeyId, secretAccessKey, sessionToken] =
    settings.access_key || settings.profile
      ? [settings.access_key, settings.secret_key, settings.token]
      : [env.AWS_ACCESS_KEY_ID, env.AWS_SECRET_ACCESS_KEY, env.AWS_SESSION_TOKEN];
  if (accessKeyId && secretAccessKey)
    return async () => ({ accessKeyId, secretAccessKey, sessionToken: sessionToken || undefined });

  const [filepath, configFilepath] = [settings.shared_credentials_files, settings.shared_config_files].map((files) =>
    files?.map(expandHome).at(-1),
  );
  // A new chain each time, since a chain keeps what it has read.
  return () => defaultProvider({ ...init, profile: common.profile, filepath, configFilepath, ignoreCache: true })();
}

/**
 * Shares credentials between clients, and gets new ones before they expire. A session that names no end is looked
 * up every minute, because the tool that wrote it to a file may have written another.
 */
function renewing(source: Source): Source {
  let held: Credentials | undefined;
  let renewal: Promise<Credentials> | undefined;
  const left = () => (held ? (held.expiration?.getTime() ?? Infinity) - Date.now() : 0);
  const renew = async () => {
    try {
      const given = await source();
      const isOpenEnded = given.sessionToken && !given.expiration;
      return (held = isOpenEnded ? { ...given, expiration: new Date(Date.now() + MARGIN + MINUTE) } : given);
    } catch (error) {
      // The next call tries again.
      if (held && left() > 0) return held;
      throw error;
    }
  };
  return async () => (held && left() > MARGIN ? held : (renewal ??= renew().finally(() => (renewal = undefined))));
}
