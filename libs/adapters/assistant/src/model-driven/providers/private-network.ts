import { lookup } from 'node:dns/promises';
import ipaddr from 'ipaddr.js';

/** Loopback, private, link-local, reserved, and every way of wrapping one of those in IPv6. */
export function isPrivateAddress(address: string): boolean {
  return ipaddr.process(address).range() !== 'unicast';
}

/** A name that does not resolve leads nowhere. The connector checks it again when it does. */
export async function leadsToPrivate(url: string): Promise<boolean> {
  const host = new URL(url).hostname.replace(/^\[(.*)\]$/, '$1');
  const found = await lookup(host, { all: true }).catch(() => []);
  return found.some(({ address }) => isPrivateAddress(address));
}
