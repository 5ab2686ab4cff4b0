// The API's own types. Timestamps are typed as dates, but arrive as strings: wrap them in `new Date()`.
export type * from '@kubernetes/client-node' with { 'resolution-mode': 'import' };
