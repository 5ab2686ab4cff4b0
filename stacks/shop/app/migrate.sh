#!/bin/sh
# Runs each file of /migrations that has not run yet, in a transaction of its own.
set -e
until psql -qc 'CREATE TABLE IF NOT EXISTS migrations (file text PRIMARY KEY)'; do sleep 1; done
for file in /migrations/*.sql; do
  [ -z "$(psql -Atc "SELECT 1 FROM migrations WHERE file = '$file'")" ] || continue
  psql -v ON_ERROR_STOP=1 --single-transaction -f "$file" -c "INSERT INTO migrations VALUES ('$file')"
done
