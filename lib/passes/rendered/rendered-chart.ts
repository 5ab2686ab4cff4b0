import type { RolloutSettings } from '../../contracts/settings';
import { MANIFEST, type KubeObject } from '../../kubernetes/kube-object';
import type { WorkloadKind } from '../../kubernetes/rollout-status';
import { escapeText, unescapeText } from '../../terraform/template';
import { throwIfAny } from '../../util/errors';
import { blocksOf, canonicalJson, isObject, mapStrings, type Json, type JsonObject } from '../../util/json';
import { Module } from '../module';
import { extraGateSeconds } from '../rollout/traffic';
import { readDocument, UNREADABLE, writeDocument } from './chart-yaml';
import { noteComment } from './comments';

const SEPARATOR = /(^---(?=\s|$)[^\n]*\n?)/m;

export interface GatedWorkload {
  readonly kind: WorkloadKind;
  readonly name: string;
  readonly namespace: string;
  readonly settings: RolloutSettings;
  /** What the waits for its traffic add to the release's own deadline. */
  readonly extraSeconds: number;
}

interface Document {
  readonly text: string;
  /** Undefined for a separator, or a document with no object. */
  readonly value?: JsonObject;
  readonly original: string;
}

/** Helm's output as a module of manifests, which is how the passes' rules see any API object. */
export class RenderedChart {
  readonly module: Module;
  private readonly documents: Document[];
  private readonly homes = new Map<string, Document>();
  /** The `metadata` of objects that leave their namespace to Helm, and what it said: nothing, null or "". */
  private readonly placed = new Map<JsonObject, Json>();

  constructor(manifest: string, namespace: string, settings: RolloutSettings = {}) {
    this.module = new Module({}, { settings });
    this.documents = manifest.split(SEPARATOR).map((text, index) => {
      const parsed = index % 2 === 0 ? readDocument(text) : undefined;
      const value = isObject(parsed) ? (mapStrings(parsed, escapeText, escapeText) as JsonObject) : undefined;
      const document = { text, value, original: canonicalJson(value) };
      if (parsed === UNREADABLE) {
        this.homes.set(String(index), document);
        this.module.note(
          'warning',
          String(index),
          `A document of ${sourceOf(text)} could not be read, and is left as it is.`,
        );
      }
      for (const object of value ? objectsIn(value) : []) this.add(object, document, namespace);
      return document;
    });
  }

  /** Objects of any kind, as plain JSON to read or change. Strings in it are Terraform templates. */
  get objects(): { address: string; json: JsonObject }[] {
    return this.module.resources(MANIFEST).map(({ address, body }) => ({ address, json: body.manifest as JsonObject }));
  }

  /** The workloads to wait for: all but those whose annotations say no. */
  gated(): GatedWorkload[] {
    return this.workloads().filter(({ settings }) => settings.gate !== false);
  }

  workloads(): GatedWorkload[] {
    const { module } = this;
    return module.workloads().map((workload) => ({
      kind: workload.kind as WorkloadKind,
      name: module.show(workload.name),
      namespace: module.show(workload.namespace),
      settings: module.settingsOf(workload),
      extraSeconds: extraGateSeconds(module, workload),
    }));
  }

  /** As `Deployment/web`. */
  nameOf({ kind, name }: KubeObject): string {
    return `${kind}/${this.module.show(name)}`;
  }

  /** The manifest, with each note as a comment on its object. A document that no rule changed keeps its bytes. */
  toString(): string {
    throwIfAny(
      this.module.problems.map(({ where, message }) => ({ where: sourceOf(this.homes.get(where)?.text), message })),
    );
    for (const [metadata, written] of this.placed) metadata.namespace = written;
    return this.documents
      .map((document) => {
        const notes = this.module.notes.filter(({ where }) => this.homes.get(where) === document);
        const changed = canonicalJson(document.value) !== document.original;
        return notes.map(noteComment).join('') + (changed ? rewrite(document) : document.text);
      })
      .join('');
  }

  private add(object: JsonObject, document: Document, namespace: string): void {
    const { metadata } = object;
    if (isObject(metadata) && !metadata.namespace) {
      this.placed.set(metadata, metadata.namespace);
      metadata.namespace = namespace;
    }
    this.homes.set(this.module.add(MANIFEST, `object_${this.homes.size}`, { manifest: object }), document);
  }
}

function objectsIn(value: JsonObject): JsonObject[] {
  return String(value.kind).endsWith('List') && Array.isArray(value.items)
    ? blocksOf(value.items).flatMap(objectsIn)
    : [value];
}

function sourceOf(text = ''): string {
  return /^# Source: (.*)$/m.exec(text)?.[1] ?? 'the rendered chart';
}

function rewrite({ text, value }: Document): string {
  const heading = /^(?:#.*\r?\n)*/.exec(text)?.[0] ?? '';
  return heading + writeDocument(mapStrings(value, unescapeText, unescapeText), sourceOf(text));
}
