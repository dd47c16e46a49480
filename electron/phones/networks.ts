import { BlockList } from 'node:net';
import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { NamedNetwork } from './host';

const LOCAL = new BlockList();
LOCAL.addSubnet('10.0.0.0', 8);
LOCAL.addSubnet('172.16.0.0', 12);
LOCAL.addSubnet('192.168.0.0', 16);
LOCAL.addSubnet('169.254.0.0', 16);
LOCAL.addSubnet('127.0.0.0', 8);

/** Whether it is an IPv4 address that the internet does not route. */
export const isLocal = (address: string): boolean => LOCAL.check(address);

const WIRELESS = /^(wl|wi-?fi|en0$|bridge1|ap\d|local area connection\*)/i;
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vmware|vbox|virtualbox|tun|tap|utun|wg|zt|tailscale)/i;

const rankOf = ({ name, address }: NamedNetwork): number =>
  VIRTUAL.test(name) ? 3 : address.startsWith('169.254.') ? 2 : WIRELESS.test(name) ? 0 : 1;

/** The machine's local networks, the likeliest to reach a phone first. */
export const localNetworks = (interfaces: NodeJS.Dict<NetworkInterfaceInfo[]>): NamedNetwork[] =>
  Object.entries(interfaces)
    .flatMap(([name, addresses = []]) =>
      addresses
        .filter(({ internal, address }) => !internal && isLocal(address))
        .map(({ address }) => ({ name, address })),
    )
    .sort((a, b) => rankOf(a) - rankOf(b));

/** With `SOR_LOOPBACK_HOSTS`, only loopback is offered: its first name stands for 127.0.0.1, the next for 127.0.0.2. */
export function networksNow(): NamedNetwork[] {
  const hosts = process.env.SOR_LOOPBACK_HOSTS?.split(' ');
  if (!hosts) return localNetworks(networkInterfaces());
  return hosts.map((host, index) => ({ name: host, address: `127.0.0.${index + 1}`, host }));
}
