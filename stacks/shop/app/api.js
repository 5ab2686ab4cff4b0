// Serves the catalogue, which it reads again every two seconds. It fails while the database lacks one of its columns.
const { execFile } = require('node:child_process');
const { createServer } = require('node:http');

const query = `SELECT json_agg(product) FROM (SELECT ${process.env.FIELDS} FROM products ORDER BY name) product`;
let latest;

function read() {
  execFile('psql', ['-Atc', query], (error, output, message) => {
    latest = error ? { status: 503, body: message } : { status: 200, body: output };
    setTimeout(read, 2000);
  });
}

read();
const server = createServer(({ url }, response) => {
  const { status, body } = url === '/ready' && latest ? { status: 200 } : (latest ?? { status: 503 });
  response.writeHead(status).end(body);
}).listen(8080);
process.on('SIGTERM', () => server.close(() => process.exit()));
