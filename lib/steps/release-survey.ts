import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { surveyPath } from '../contracts/helm';
import { surveyRelease } from '../runtime/helm/survey';
import { Kube } from '../runtime/kube/client';
import { runStep } from '../runtime/step';

runStep('release-survey', async ({ goal: { release }, secrets }) => {
  const survey = await surveyRelease(new Kube(secrets.kube), release);
  mkdirSync(dirname(surveyPath(release)), { recursive: true });
  writeFileSync(surveyPath(release), JSON.stringify(survey));
});
