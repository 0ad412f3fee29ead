// Where frames come from. Each source draws on the preview canvas, and reads its pixels back from there.

export interface Source {
  isLive: boolean;
  frame(): ImageData;
  close(): void;
}

/** Larger pictures are scaled down to this, so that the plain loop cannot freeze the page. */
const MAX_SIDE = 1920;

function capture(canvas: HTMLCanvasElement, image: CanvasImageSource, width: number, height: number): ImageData {
  const scale = Math.min(1, MAX_SIDE / Math.max(width, height));
  canvas.width = Math.max(1, Math.round(width * scale));
  canvas.height = Math.max(1, Math.round(height * scale));
  const context = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return context.getImageData(0, 0, canvas.width, canvas.height);
}

export async function openUrl(canvas: HTMLCanvasElement, url: string): Promise<Source> {
  const image = new Image();
  image.src = url;
  await image.decode();
  let pixels: ImageData | undefined;
  return {
    isLive: false,
    frame: () => (pixels ??= capture(canvas, image, image.naturalWidth, image.naturalHeight)),
    close() {},
  };
}

export async function openFile(canvas: HTMLCanvasElement, file: File): Promise<Source> {
  const url = URL.createObjectURL(file);
  try {
    return await openUrl(canvas, url);
  } catch {
    throw new TypeError(`${file.name} is not a picture that this browser can read. Try a PNG or a JPEG.`);
  } finally {
    URL.revokeObjectURL(url);
  }
}

export async function openCamera(canvas: HTMLCanvasElement): Promise<Source> {
  if (!isSecureContext) throw new TypeError('The camera needs a page on localhost or https.');
  const stream = await navigator.mediaDevices.getUserMedia({ video: { width: 1280, height: 720 } }).catch((error) => {
    throw new TypeError(`The camera did not start: ${error.message}`);
  });
  const video = Object.assign(document.createElement('video'), { srcObject: stream, muted: true, playsInline: true });
  await video.play();
  return {
    isLive: true,
    frame: () => capture(canvas, video, video.videoWidth, video.videoHeight),
    close() {
      for (const track of stream.getTracks()) track.stop();
    },
  };
}
