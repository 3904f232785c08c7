import type { NamedFile } from "../generated/shared";

/** Hands the user a file. It needs neither HTTPS nor a server. */
export function download(name: string, contents: BlobPart, type = "application/octet-stream") {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([contents], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** The same for a file that Python has sent. */
export function downloadFile({ name, data }: NamedFile, type?: string) {
  download(name, fromBase64(data), type);
}

/** A file as base64, which is how a request carries a `bytes` argument. */
export function toBase64(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("That file cannot be read."));
    reader.readAsDataURL(file);
  });
}

export const fromBase64 = (text: string) => Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
