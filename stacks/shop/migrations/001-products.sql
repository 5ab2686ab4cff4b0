CREATE TABLE products (name text PRIMARY KEY, seen timestamptz);
INSERT INTO products (name) VALUES ('kettle'), ('teapot');
