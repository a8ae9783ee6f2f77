import { wrap, type Remote } from 'comlink';
import { FormatError } from '../../formats/problem.ts';
import { hasFetchedImporter } from '../../widgets/tetrio-files.ts';
import type { Answer, Importer } from './tetrio-worker.ts';

/**
 * Runs one job in a worker of its own, which `signal` ends. No file can then hold the page, and a
 * worker that could not be fetched is asked for again the next time. Rejects with a FormatError.
 */
export async function askImporter<T>(
  job: (importer: Remote<Importer>) => Promise<Answer<T>>,
  signal?: AbortSignal,
): Promise<T> {
  signal?.throwIfAborted();
  const worker = new Worker(new URL('./tetrio-worker.ts', import.meta.url), { type: 'module' });
  const answer = await new Promise<Answer<T>>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason as Error));
    worker.addEventListener('error', (event) => {
      // Left alone, it would reach the page too, and be taken for a crash.
      event.preventDefault();
      reject(new FormatError({ code: 'unfetchedImporter' }));
    });
    job(wrap<Importer>(worker)).then(resolve, reject);
  }).finally(() => worker.terminate());
  hasFetchedImporter.value = true;
  if ('problem' in answer) throw new FormatError(answer.problem);
  return answer.value;
}
