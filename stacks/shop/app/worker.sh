#!/bin/sh
trap exit TERM
while psql -qc 'UPDATE products SET seen = now()'; do
  sleep 10 &
  wait
done
