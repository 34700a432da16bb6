// A chart as a file that stands alone, with its title, legend and caption.
import { draw, drawScale, fontFamily, fontSize, textWidth } from "./draw.ts";
import { type Figure, legendOf } from "./figure.ts";
import { seriesColour, type Theme } from "./theme.ts";

const width = 800;
const padding = 20;
const lineHeight = 20;

function element(name: string, attributes: Record<string, string | number>, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));

  made.textContent = text;
  return made;
}

/** Puts items of these widths in rows, like words. */
function flow(widths: number[], top: number): { places: [number, number][]; bottom: number } {
  let [x, y] = [padding, top + lineHeight];
  const places = widths.map((each): [number, number] => {
    if (x > padding && x + each > width - padding) [x, y] = [padding, y + lineHeight];
    x += each;
    return [x - each, y];
  });
  return { places, bottom: widths.length > 0 ? y + 8 : top };
}

export function pictureOf(figure: Figure, caption: string, theme: Theme): SVGElement {
  const root = element("svg", {
    "font-family": fontFamily,
    "font-size": fontSize,
    fill: theme.ink,
  });
  root.append(
    element("rect", { width: "100%", height: "100%", fill: theme.paper }),
    element("text", { x: padding, y: 32, "font-size": 17, "font-weight": 600 }, figure.title),
  );

  const entries = legendOf(figure);
  const legend = flow(
    entries.map(({ label }) => textWidth(label) + 40),
    38,
  );
  entries.forEach(({ label, colour, style }, i) => {
    const [x, y] = legend.places[i] ?? [0, 0];
    const stroke = {
      stroke: seriesColour(theme, colour),
      "stroke-width": 3,
      "stroke-dasharray": style === "dashed" ? "4 2" : "none",
    };
    root.append(
      element("path", { d: `M${x} ${y - 4}h16`, ...stroke }),
      element("text", { x: x + 22, y }, label),
    );
  });

  let top = legend.bottom + 4;
  for (const part of [...drawScale(figure, theme), draw(figure, theme, width - 2 * padding)]) {
    part.setAttribute("x", String(padding));
    part.setAttribute("y", String(top));
    top += Number(part.getAttribute("height"));
    root.append(part);
  }

  const phrases = caption.split(/(?<=[,.;。、]) /);
  const footer = flow(
    phrases.map((phrase) => textWidth(`${phrase} `)),
    top,
  );
  footer.places.forEach(([x, y], i) => {
    root.append(element("text", { x, y, opacity: 0.75 }, phrases[i]));
  });
  const height = Math.ceil(footer.bottom + padding / 2);
  root.setAttribute("viewBox", `0 0 ${width} ${height}`);
  root.setAttribute("width", String(width));
  root.setAttribute("height", String(height));
  return root;
}

export function svgOf(picture: SVGElement): Blob {
  // XML has no way to write most control characters, which a name may hold.
  const xml = new XMLSerializer().serializeToString(picture).replaceAll(/\p{Cc}/gu, " ");
  return new Blob([xml], { type: "image/svg+xml" });
}

/** At twice the size, for sharp screens and slides. */
export async function pngOf(picture: SVGElement): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(svgOf(picture));
  await image.decode();
  const canvas = new OffscreenCanvas(2 * image.width, 2 * image.height);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  URL.revokeObjectURL(image.src);
  return canvas.convertToBlob();
}
