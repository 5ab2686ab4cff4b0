import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import tls from 'node:tls';

export interface TlsSettings {
  /** The only authorities to trust, as PEM. @default those of the system and of Node */
  readonly ca?: string;
  readonly cert?: string;
  readonly key?: string;
  /** The name to expect in the certificate. @default the host's */
  readonly servername?: string;
  readonly insecure?: boolean;
}

/** Where Debian, Fedora, openSUSE and Alpine keep the system's authorities. */
const BUNDLES = [
  '/etc/ssl/certs/ca-certificates.crt',
  '/etc/pki/tls/certs/ca-bundle.crt',
  '/etc/ssl/ca-bundle.pem',
  '/etc/ssl/cert.pem',
];
const CERTIFICATE = /-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g;

const contexts = new Map<string, tls.SecureContext>();

/** Trusts what Go would: the system's store, and an intermediate authority with no root beside it. */
export function secureContextFor({ ca, cert, key, insecure }: TlsSettings): tls.SecureContext {
  const id = JSON.stringify([ca, cert, key, insecure]);
  let context = contexts.get(id);
  if (!context) {
    const options = { ca: ca || (insecure ? undefined : systemAuthorities()), cert, key, allowPartialTrustChain: true };
    contexts.set(id, (context = tls.createSecureContext(options)));
  }
  return context;
}

function systemAuthorities(): string[] {
  const { SSL_CERT_FILE, SSL_CERT_DIR = '', NODE_EXTRA_CA_CERTS } = process.env;
  const folders = SSL_CERT_DIR.split(delimiter).filter(existsSync);
  const files = [
    SSL_CERT_FILE || BUNDLES.find(existsSync),
    NODE_EXTRA_CA_CERTS,
    ...folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name))),
  ];
  // From 22.15 on, Node can read the stores of macOS and Windows, which are not files.
  const native = (tls as { getCACertificates?: (type: string) => string[] }).getCACertificates?.('system') ?? [];
  const texts = [...tls.rootCertificates, ...native, ...files.map(readOrNothing)];
  // Parsing a certificate is slow, and most are in several of these.
  const distinct = new Map(
    texts.flatMap((text) => text.match(CERTIFICATE) ?? []).map((pem) => [pem.replace(/\s/g, ''), pem]),
  );
  return [...distinct.values()];
}

function readOrNothing(file: string | undefined): string {
  try {
    return file ? readFileSync(file, 'utf8') : '';
  } catch {
    // Go also passes over a file that it cannot read.
    return '';
  }
}
