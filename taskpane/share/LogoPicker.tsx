import { Button } from "@fluentui/react-components";
import { useRef } from "react";
import { checkLogoSize, MAX_LOGO_MB, readLogo, type Logo } from "../../sizing/report/logo";
import { useLayout } from "../ui/layout";
import { Message } from "../ui/Message";
import { useTask } from "../ui/use-task";

export type NamedLogo = Logo & { name: string };

interface LogoPickerProps {
  logo?: NamedLogo;
  onChange: (logo?: NamedLogo) => void;
}

export function LogoPicker({ logo, onChange }: LogoPickerProps) {
  const layout = useLayout();
  const input = useRef<HTMLInputElement>(null);
  const { run, outcome } = useTask();

  const load = (file: File) =>
    run(async () => {
      checkLogoSize(file.name, file.size);
      const data = new Uint8Array(await file.arrayBuffer());
      onChange({ ...readLogo(file.name, data), name: file.name });
      return undefined;
    });

  return (
    <>
      <div className={layout.row}>
        <Button size="small" onClick={() => (logo ? onChange(undefined) : input.current?.click())}>
          {logo ? "Remove the logo" : "Add a logo"}
        </Button>
        <span className={layout.note}>{logo?.name ?? `PNG or JPEG, up to ${MAX_LOGO_MB} MB`}</span>
      </div>
      <input
        ref={input}
        type="file"
        accept="image/png,image/jpeg"
        aria-label="Logo"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) load(file);
          // So that the same file can be chosen again.
          target.value = "";
        }}
      />
      {outcome && <Message intent={outcome.intent}>{outcome.text}.</Message>}
    </>
  );
}
