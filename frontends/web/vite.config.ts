import { resolve } from "node:path";
import { defineConfig } from "vite";

const build = resolve(import.meta.dirname, "../../build");

export default defineConfig({
  root: import.meta.dirname,
  base: "./",
  resolve: { alias: { "#wasm": resolve(build, "wasm") } },
  build: {
    outDir: resolve(build, "web"),
    emptyOutDir: true,
    license: { fileName: "licenses.txt" },
  },
  worker: { format: "es" },
  preview: { host: "127.0.0.1" },
});
