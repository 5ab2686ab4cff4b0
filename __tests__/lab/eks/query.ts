const API_VERSIONS = {
  autoscaling: '2011-01-01',
  ec2: '2016-11-15',
  elasticloadbalancing: '2015-12-01',
  iam: '2010-05-08',
};

/** Calls one of AWS's query APIs on moto, and gives the XML. */
export async function query(url, service, Action, parameters = {}) {
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      authorization: `AWS4-HMAC-SHA256 Credential=lab/20260101/us-east-1/${service}/aws4_request, Signature=x`,
    },
    body: new URLSearchParams({ Action, Version: API_VERSIONS[service], ...parameters }),
  });
  const xml = await response.text();
  if (!response.ok) throw new Error(`${Action}: ${xml}`);
  return xml;
}

/** The text of every element with this name. */
export const all = (xml, tag): string[] =>
  Array.from(xml.matchAll(RegExp(`<${tag}>([^]*?)</${tag}>`, 'g')), (match) => match[1]);
export const one = (xml, tag) => all(xml, tag)[0];
