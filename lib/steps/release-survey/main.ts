import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import type { KubeConnection } from '../../core/connection';
import { surveyPath, type Release } from '../../core/release-job';
import { surveyRelease } from '../helm/survey';
import { Kube } from '../kube/client';
import { runStep } from '../runtime';

runStep<{ release: Release }, { kube: KubeConnection }>(async ({ goal: { release }, secrets }) => {
  const survey = await surveyRelease(new Kube(secrets.kube), release);
  mkdirSync(dirname(surveyPath(release)), { recursive: true });
  writeFileSync(surveyPath(release), JSON.stringify(survey));
});
