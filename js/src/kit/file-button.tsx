import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";

interface FileButtonProps {
  accept?: string;
  multiple?: boolean;
  disabled?: boolean;
  onFiles(...files: [File, ...File[]]): unknown;
  children: ComponentChildren;
}

/** A button that opens the file picker. The same file can be picked twice running. */
export function FileButton({ accept, multiple, disabled, onFiles, children }: FileButtonProps) {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <button
        type="button"
        class="button"
        disabled={disabled}
        onClick={() => picker.current?.click()}
      >
        {children}
      </button>
      <input
        ref={picker}
        type="file"
        accept={accept}
        multiple={multiple}
        hidden
        onChange={({ currentTarget: input }) => {
          const [first, ...rest] = input.files ?? [];
          if (first) onFiles(first, ...rest);
          input.value = "";
        }}
      />
    </>
  );
}
