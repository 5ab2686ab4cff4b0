import { interpolate } from '../../terraform/template';
import type { Site } from './site';

const TEN_YEARS_IN_HOURS = 87_600;

export interface KeyPair {
  readonly certificate: string;
  readonly key: string;
}

export interface Pki {
  readonly authority: string;
  readonly admin: KeyPair;
  /** What kubeadm finds in /etc/kubernetes/pki on a control-plane node. */
  readonly files: Readonly<Record<string, string>>;
}

/** Keys are P-256, because four RSA keys would take most of the room in the user data. */
function addKey(site: Site, id: string): string {
  return site.resource('tls_private_key', id, { algorithm: 'ECDSA', ecdsa_curve: 'P256' });
}

export function addSelfSigned(site: Site, id: string, commonName: string, isAuthority = true): KeyPair {
  const key = `${addKey(site, id)}.private_key_pem`;
  const certificate = site.resource('tls_self_signed_cert', id, {
    private_key_pem: interpolate(key),
    subject: { common_name: commonName },
    is_ca_certificate: isAuthority,
    allowed_uses: isAuthority ? ['cert_signing', 'digital_signature'] : ['key_agreement'],
    validity_period_hours: TEN_YEARS_IN_HOURS,
  });
  return { certificate: `${certificate}.cert_pem`, key };
}

/** Terraform makes the certificate authorities, so it can sign its own credentials and equip any new machine. */
export function addPki(site: Site): Pki {
  const cluster = addSelfSigned(site, 'ca', 'kubernetes');
  const authorities = {
    ca: cluster,
    'etcd/ca': addSelfSigned(site, 'etcd_ca', 'etcd-ca'),
    'front-proxy-ca': addSelfSigned(site, 'front_proxy_ca', 'front-proxy-ca'),
  };
  const accounts = addKey(site, 'service_accounts');
  const files: Record<string, string> = {
    'sa.key': `${accounts}.private_key_pem`,
    'sa.pub': `${accounts}.public_key_pem`,
  };
  for (const [path, { certificate, key }] of Object.entries(authorities)) {
    files[`${path}.crt`] = certificate;
    files[`${path}.key`] = key;
  }

  const key = `${addKey(site, 'admin')}.private_key_pem`;
  const request = site.resource('tls_cert_request', 'admin', {
    private_key_pem: interpolate(key),
    subject: { common_name: 'evenkeel-admin', organization: 'kubeadm:cluster-admins' },
  });
  // The admin certificate lasts as long as its authority, because a provider cannot plan while it is renewed.
  const signed = site.resource('tls_locally_signed_cert', 'admin', {
    cert_request_pem: interpolate(`${request}.cert_request_pem`),
    ca_cert_pem: interpolate(cluster.certificate),
    ca_private_key_pem: interpolate(cluster.key),
    allowed_uses: ['client_auth', 'digital_signature'],
    validity_period_hours: TEN_YEARS_IN_HOURS,
  });
  return { authority: cluster.certificate, admin: { certificate: `${signed}.cert_pem`, key }, files };
}
