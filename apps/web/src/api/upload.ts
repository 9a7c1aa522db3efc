import { CSRF_HEADER } from '@portolan/contracts';
import { CSRF_HEADERS, errorOf } from './request';

interface UploadOptions {
  signal?: AbortSignal;
  /** From 0 to 1. */
  onProgress: (share: number) => void;
}

/** Posts one file as a form. `fetch` cannot tell how much of it has been sent. */
export function upload<Reply>(path: string, file: File, { signal, onProgress }: UploadOptions) {
  const form = new FormData();
  form.set('file', file);

  return new Promise<Reply>((resolve, reject) => {
    const xhr = new XMLHttpRequest();
    xhr.open('POST', `/api${path}`);
    xhr.setRequestHeader(CSRF_HEADER, CSRF_HEADERS[CSRF_HEADER]);
    xhr.responseType = 'json';
    xhr.upload.onprogress = ({ loaded, total }) => onProgress(total > 0 ? loaded / total : 0);
    xhr.onloadend = () => {
      if (xhr.status >= 200 && xhr.status < 300) resolve(xhr.response as Reply);
      else reject(errorOf(xhr.response, xhr.status, path));
    };
    signal?.addEventListener('abort', () => xhr.abort());
    xhr.send(form);
  });
}
