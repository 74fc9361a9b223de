// The least that a pane in React and Fluent UI can weigh.
import { Button, Field, FluentProvider, Input, webLightTheme } from "@fluentui/react-components";
import { createRoot } from "react-dom/client";

createRoot(document.body).render(
  <FluentProvider theme={webLightTheme}>
    <Field label="Users">
      <Input />
    </Field>
    <Button>Build</Button>
  </FluentProvider>,
);
