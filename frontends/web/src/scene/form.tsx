import type { JSONPath } from "jsonc-parser";
import { type ComponentChildren, createContext } from "preact";
import { useContext } from "preact/hooks";
import { Options } from "../controls/inputs.tsx";
import { Menu } from "../controls/menu.tsx";
import { useText } from "../text/text.ts";
import { edited, isObject, type Json, type JsonObject, parsed } from "./document.ts";
import { NumberBox } from "./number-box.tsx";
import {
  isTuple,
  kindsOf,
  placeOf,
  resolved,
  type Schema,
  sceneSchema,
  starter,
} from "./schema.ts";

/** A longer list is easier to edit as text, and would make the form slow. */
const longestList = 24;
const hiddenKeys = ["tickarc_scene", "$schema", "description"];

interface Editing {
  set: (path: JSONPath, value: Json | undefined) => void;
  /** Where a new shape goes. */
  place: number[];
}
const EditingContext = createContext<Editing>({ set: () => undefined, place: [] });

interface Node<T = Json | undefined> {
  schema: Schema;
  path: JSONPath;
  value: T;
}

/** "Target › Parts › 2", for those who do not see the nesting. */
function usePathName() {
  const { scene: text } = useText();
  return (path: JSONPath) =>
    path.map((step) => (typeof step === "number" ? step + 1 : text.key(step))).join(" › ");
}

function Leaf({ schema, path, value }: Node) {
  const { scene: text } = useText();
  const { set } = useContext(EditingContext);
  const label = usePathName()(path);
  if (typeof value === "number")
    return <NumberBox label={label} value={value} onChange={(number) => set(path, number)} />;
  if (Array.isArray(value) && isTuple(schema) && value.length === schema.maxItems) {
    return value.map((item, i) => <Leaf key={i} schema={{}} path={[...path, i]} value={item} />);
  }
  if (typeof value !== "string") return <small>{text.onlyAsJson}</small>;
  if (!schema.enum)
    return (
      <input
        type="text"
        aria-label={label}
        value={value}
        onInput={({ currentTarget }) => set(path, currentTarget.value)}
      />
    );
  return (
    <select
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => set(path, currentTarget.value)}
    >
      <Options choices={schema.enum.map((word) => [word, word])} value={value} />
    </select>
  );
}

function Items({ schema, path, value }: Node<Json[]>) {
  const { scene: text } = useText();
  const { set, place } = useContext(EditingContext);
  const name = usePathName();
  const { items = {}, minItems = 0, maxItems = Infinity } = schema;
  const add = () => set([...path, -1], value.at(-1) ?? starter(items, "", place));
  return (
    <>
      {value.map((item, i) => (
        <Entry
          key={i}
          schema={items}
          path={[...path, i]}
          value={item}
          onRemove={value.length > minItems ? () => set([...path, i], undefined) : undefined}
        />
      ))}
      {value.length < maxItems && (
        <button class="menu" aria-label={`${text.addItem}: ${name(path)}`} onClick={add}>
          {text.addItem}
        </button>
      )}
    </>
  );
}

function Members({ schema, path, value }: Node<JsonObject>) {
  const { scene: text } = useText();
  const { set, place } = useContext(EditingContext);
  const name = usePathName();
  const { properties = {}, required = [], dependentRequired = {} } = schema;
  const kinds = kindsOf(schema);
  const kind = kinds.find((key) => key in value);
  const begin = (key: string) => starter(properties[key] ?? {}, key, placeOf(value) ?? place);
  const known = Object.keys(properties).filter((key) => !hiddenKeys.includes(key));
  const offered = known.filter(
    (key) =>
      !(key in value) &&
      !(kind && kinds.includes(key)) &&
      (dependentRequired[key] ?? []).every((other) => other in value),
  );
  const changeKind = (next: string) => {
    const kept = Object.entries(value).filter(
      ([key]) => key !== kind && !(key in dependentRequired),
    );
    const [old, fresh] = [value[kind ?? ""], begin(next)];
    set(path, {
      ...Object.fromEntries(kept),
      [next]: typeof old === "number" && typeof fresh === "number" ? old : fresh,
    });
  };
  // At the top, what must be there comes first.
  const order = path.length === 0 ? [...new Set([...required, ...known])] : known;

  return (
    <>
      {kind && (
        <div class="leaf">
          <span>{text.kind}</span>
          <select
            aria-label={`${text.kind}: ${name(path)}`}
            value={kind}
            onChange={({ currentTarget }) => changeKind(currentTarget.value)}
          >
            <Options choices={kinds.map((key) => [key, text.key(key)])} value={kind} />
          </select>
        </div>
      )}
      {order
        .filter((key) => key in value && known.includes(key))
        .map((key) => {
          const node = { schema: resolved(properties[key] ?? {}), path: [...path, key] };
          const inner = value[key];
          if (key === kind && isObject(inner)) return <Members key={key} {...node} value={inner} />;
          const remove = () => set(node.path, undefined);
          return (
            <Entry
              key={key}
              {...node}
              value={inner}
              onRemove={required.includes(key) || key === kind ? undefined : remove}
            />
          );
        })}
      {offered.length > 0 && (
        <Menu
          label={text.addKey}
          place={name(path)}
          onChoose={(key) => set([...path, key], begin(key))}
        >
          {offered.map((key) => (
            <option key={key} value={key}>
              {text.key(key)}
            </option>
          ))}
        </Menu>
      )}
    </>
  );
}

function Entry({ schema: unresolved, path, value, onRemove }: Node & { onRemove?: () => void }) {
  const text = useText();
  const name = usePathName();
  const schema = resolved(unresolved);
  const title =
    isObject(value) && typeof value.name === "string" ? value.name : name(path.slice(-1));
  const remove = onRemove && (
    <button class="remove" aria-label={text.remove(name(path))} onClick={onRemove} />
  );

  let inner: ComponentChildren;
  if (isObject(value) && schema.properties)
    inner = <Members schema={schema} path={path} value={value} />;
  if (Array.isArray(value) && schema.items && !isTuple(schema) && value.length <= longestList)
    inner = <Items schema={schema} path={path} value={value} />;
  if (inner) {
    return (
      <div class="branch">
        <details open={path.length < 3 && path[0] !== "cover"}>
          <summary title={schema.description}>{title}</summary>
          {inner}
        </details>
        {remove}
      </div>
    );
  }
  return (
    <div class="leaf">
      <span title={schema.description}>{title}</span>
      <div>
        <Leaf schema={schema} path={path} value={value} />
      </div>
      {remove}
    </div>
  );
}

export function SceneForm({
  source,
  onChange,
}: {
  source: string;
  onChange: (source: string) => void;
}) {
  const { scene: text } = useText();
  const scene = parsed(source);
  if (!scene) return <p class="hint">{text.notJson}</p>;
  const editing: Editing = {
    set: (path, value) => onChange(edited(source, path, value)),
    place: placeOf(scene.target) ?? [0, 10, 1],
  };
  return (
    <div class="form">
      <EditingContext value={editing}>
        <Members schema={sceneSchema} path={[]} value={scene} />
      </EditingContext>
    </div>
  );
}
