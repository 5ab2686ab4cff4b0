import type { FleetSecrets } from '../../core/fleet';

/** Hides secrets in what a container or a hook printed. Logs are cut into lines, so each line counts on its own. */
export function redact(text: string, { values, registries }: FleetSecrets): string {
  const secrets = [...values.map(({ text }) => text), ...Object.values(registries).map(({ password }) => password)];
  return secrets
    .flatMap((secret) => {
      const lines = String(secret)
        .split('\n')
        .map((line) => line.trim());
      // A lone brace of a secret file gives nothing away, and hiding every brace would ruin the log.
      return lines.filter((line) => line.length > (lines.length > 1 ? 3 : 0));
    })
    .sort((a, b) => b.length - a.length)
    .reduce((result, secret) => result.replaceAll(secret, '(secret)'), text);
}
