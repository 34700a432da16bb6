import { render } from "preact";
import { App } from "./app.tsx";
import "./styles/page.css";
import "./styles/controls.css";
import "./styles/form.css";
import "./styles/results.css";

// A file that misses its place would otherwise replace the page.
for (const kind of ["dragover", "drop"] as const) {
  addEventListener(kind, (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
}

render(<App />, document.body);
