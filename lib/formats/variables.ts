/** `${var.NAME}`, or with one more dollar the same as plain text. */
export const VARIABLE_REFERENCE = /\$?\$\{var\.([\w-]+)\}/g;
