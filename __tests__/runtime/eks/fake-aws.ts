import { STSClient } from '@aws-sdk/client-sts';

export const config = { region: 'us-east-1', credentials: { accessKeyId: 'id', secretAccessKey: 'secret' } };
export const awsError = (name) => Object.assign(new Error(name), { name });

/** Answers every SDK client's commands by name, until mocks are restored. Gives what was sent. */
export function fakeAws(answers, ...otherClients) {
  const sent = [];
  jest.spyOn(process.stderr, 'write').mockReturnValue(true);
  // Clients share a base class only where they share a copy of the SDK's core.
  for (const { prototype } of [STSClient, ...otherClients]) {
    jest.spyOn(Object.getPrototypeOf(prototype), 'send').mockImplementation(async (command: any) => {
      const name = command.schema[2];
      sent.push([name, structuredClone(command.input)]);
      return (await answers[name](command.input)) ?? {};
    });
  }
  return sent;
}
