/** A Linode firewall as an nftables table, filtering what arrives for `addresses`. */
export function firewallTable(name, { inbound, inbound_policy }, addresses) {
  const verdict = (action) => (action === 'ACCEPT' ? 'accept' : 'drop');
  const rules = inbound
    .filter(({ ipv4 }) => ipv4)
    .map(({ protocol, ports, ipv4, action }) => {
      const what = protocol === 'ICMP' ? 'ip protocol icmp' : `${protocol.toLowerCase()} dport { ${ports} }`;
      return `ip saddr { ${ipv4.join(', ')} } ${what} ${verdict(action)}`;
    });
  // Before any address is translated, and not for the host's own pods: Linode filters outside the machine.
  return `table ip ${name}
    delete table ip ${name}
    table ip ${name} {
      chain inbound {
        type filter hook prerouting priority -150
        iifname != { eth0, br0 } accept
        ip daddr != { ${addresses.join(', ')} } accept
        ct state established,related accept
        ${rules.join('\n')}
        ${verdict(inbound_policy)}
      }
    }\n`;
}
