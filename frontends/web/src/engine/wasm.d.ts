// What Emscripten writes into build/wasm.
declare module "#wasm/*.mjs" {
  const create: import("./module.ts").Factory;
  export default create;
}
