/** Linode's private addresses, which every customer in a region shares. */
export const SHARED_RANGE = '192.168.128.0/17';
/** Where NodeBalancers connect from. */
export const NODEBALANCER_RANGE = '192.168.255.0/24';

/** The first and last address of an IPv4 range, as numbers. */
function boundsOf(cidr: string): [number, number] {
  const [address = '', bits] = cidr.split('/');
  const size = 2 ** (32 - Number(bits));
  const number = address.split('.').reduce((sum, octet) => sum * 256 + Number(octet), 0);
  const first = number - (number % size);
  return [first, first + size - 1];
}

export function overlap(a: string, b: string): boolean {
  const [[firstA, lastA], [firstB, lastB]] = [boundsOf(a), boundsOf(b)];
  return firstA <= lastB && firstB <= lastA;
}
