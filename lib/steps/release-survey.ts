import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { KubeConnection } from '../contracts/connection';
import { surveyPath, type Release } from '../contracts/helm';
import { surveyRelease } from '../runtime/helm/survey';
import { Kube } from '../runtime/kube/client';
import { runStep } from '../runtime/step';

runStep<{ release: Release }, { kube: KubeConnection }>(async ({ goal: { release }, secrets }) => {
  const survey = await surveyRelease(new Kube(secrets.kube), release);
  mkdirSync(dirname(surveyPath(release)), { recursive: true });
  writeFileSync(surveyPath(release), JSON.stringify(survey));
});
