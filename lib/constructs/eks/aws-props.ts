import { z } from 'zod';
import { orToken } from '../../cdk/props';

export const text = orToken(z.string().min(1));
export const texts = orToken(z.array(text));

export const awsProps = {
  region: text.optional().describe("The AWS region. Default: that of the stack's AWS provider, else AWS_REGION."),
  profile: text.optional().describe('A profile of the AWS configuration files. Default: the usual credentials.'),
  assumeRoleArn: text.optional().describe('A role for Terraform and the steps to assume. Default: none.'),
};
export type AwsProps = z.infer<z.ZodObject<typeof awsProps>>;
