// The credential plugin of the Kubernetes and Helm providers. usage: eks-token.cjs CLUSTER
import { AWS_VARIABLE, type AwsSettings } from '../contracts/eks';
import { clientConfig, eksToken, explainingAws } from '../runtime/aws/session';
import { describeError } from '../util/errors';

/** Well within the token's 15 minutes, so that clients ask again in time. */
const LIFE_MILLISECONDS = 10 * 60 * 1000;

explainingAws(async () => {
  const config = clientConfig(JSON.parse(process.env[AWS_VARIABLE] ?? '{}') as AwsSettings);
  const token = await eksToken(config, process.argv[2] ?? '');
  const status = { token, expirationTimestamp: new Date(Date.now() + LIFE_MILLISECONDS).toISOString() };
  console.log(JSON.stringify({ apiVersion: 'client.authentication.k8s.io/v1beta1', kind: 'ExecCredential', status }));
}).catch((error: unknown) => {
  console.error(describeError(error));
  process.exitCode = 1;
});
