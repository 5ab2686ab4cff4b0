#!/bin/sh
# Listens at once, and says that it has synced 5 s later.
trap exit TERM
mkdir -p /www
echo '{"synced":false}' >/www/health
httpd -f -p 8080 -h /www &
sleep 5
echo '{"synced":true}' >/www/health
wait
