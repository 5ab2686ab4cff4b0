/**
 * The command of a busybox web server on port 8080 that behaves as real ones do: it takes time to start,
 * and stops at once on SIGTERM. `prepare` is shell that fills /www.
 */
export function webServer({ prepare = 'echo "${GREETING:-hello}" >/www/index.html', startSeconds = 1 } = {}) {
  return ['sh', '-c', `trap exit TERM; busybox sleep ${startSeconds}; ${prepare}; httpd -f -p 8080 -h /www & wait`];
}
