// Writes .gen/linode from the output of `terraform providers schema -json`, for the types that lib/constructs/linode uses.
// usage: node scripts/generate-linode.js SCHEMA.json [FOLDER]
process.env.CHECKPOINT_DISABLE = '1';
const fs = require('node:fs');
const path = require('node:path');
const { TerraformProviderGenerator } = require('@cdktf/provider-generator/lib/get/generator/provider-generator');
const { CodeMaker } = require('codemaker');
const ts = require('typescript');

const TYPES = [
  'linode_firewall',
  'linode_instance',
  'linode_nodebalancer',
  'linode_nodebalancer_config',
  'linode_nodebalancer_node',
  'linode_object_storage_bucket',
  'linode_object_storage_key',
  'linode_placement_group',
  'linode_token',
  'linode_vpc',
  'linode_vpc_subnet',
];
const DATA_TYPES = ['linode_region'];

function usedPart(file) {
  const { provider_schemas = {} } = JSON.parse(new TextDecoder().decode(fs.readFileSync(file)));
  const source = Object.keys(provider_schemas).find((name) => name.endsWith('/linode/linode'));
  if (!source) throw new Error('it holds no schema of linode/linode');
  const { provider, resource_schemas, data_source_schemas } = provider_schemas[source];
  const pick = (types, schemas = {}) => {
    const missing = types.filter((type) => !schemas[type]);
    if (missing.length > 0) throw new Error(`it lacks ${missing.join(', ')}`);
    return Object.fromEntries(types.map((type) => [type, schemas[type]]));
  };
  const used = {
    provider,
    resource_schemas: pick(TYPES, resource_schemas),
    data_source_schemas: pick(DATA_TYPES, data_source_schemas),
  };
  return { provider_schemas: { 'registry.terraform.io/linode/linode': used } };
}

async function generate(schema, folder) {
  // Inside the package, so that the compiler finds cdktf.
  const sources = fs.mkdtempSync(path.join(__dirname, '..', '.gen-'));
  try {
    const generator = new TerraformProviderGenerator(new CodeMaker(), schema);
    generator.generateAll();
    await generator.save(sources);
    const rootDir = path.join(sources, 'providers', 'linode');
    const files = fs.readdirSync(rootDir, { recursive: true }).filter((file) => /.[/\\]index\.ts$/.test(file));
    fs.rmSync(folder, { recursive: true, force: true });
    const options = { rootDir, outDir: folder, declaration: true, removeComments: true, noCheck: true, types: [] };
    ts.createProgram(
      files.map((file) => path.join(rootDir, file)),
      { ...options, target: ts.ScriptTarget.ES2021, module: ts.ModuleKind.CommonJS },
    ).emit();
  } finally {
    fs.rmSync(sources, { recursive: true });
  }
}

async function main([file, parent = path.join(__dirname, '..', '.gen')]) {
  if (!file) throw new Error('give the file that `terraform providers schema -json` wrote');
  await generate(usedPart(file), path.resolve(parent, 'linode'));
}

main(process.argv.slice(2)).catch((error) => {
  console.error(`${process.argv[2] ?? 'generate-linode'}: ${error.message}`);
  process.exitCode = 1;
});
