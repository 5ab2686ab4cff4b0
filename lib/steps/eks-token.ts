// The credential plugin of the Kubernetes and Helm providers. usage: eks-token.cjs CLUSTER
import { AWS_VARIABLE, type AwsSettings } from '../contracts/eks';
import { clientConfig, eksToken, explainingAws } from '../runtime/aws/session';
import { describeError } from '../util/errors';

explainingAws(async () => {
  const config = clientConfig(JSON.parse(process.env[AWS_VARIABLE] ?? '{}') as AwsSettings);
  const { token, expires } = await eksToken(config, process.argv[2] ?? '');
  const status = { token, expirationTimestamp: new Date(expires).toISOString() };
  console.log(JSON.stringify({ apiVersion: 'client.authentication.k8s.io/v1beta1', kind: 'ExecCredential', status }));
}).catch((error: unknown) => {
  console.error(describeError(error));
  process.exitCode = 1;
});
