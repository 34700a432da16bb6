import { useEffect, useState } from "preact/hooks";
import { useText } from "../text/text.ts";

export function CopyButton({ label, content }: { label: string; content: () => string }) {
  const text = useText();
  const [result, setResult] = useState<"copied" | "notCopied">();
  useEffect(() => {
    const timer = setTimeout(setResult, 2000, undefined);
    return () => clearTimeout(timer);
  }, [result]);

  const copy = async () => {
    try {
      await navigator.clipboard.writeText(content());
      setResult("copied");
    } catch {
      setResult("notCopied");
    }
  };
  return (
    <button class="primary" aria-live="polite" onClick={() => void copy()}>
      {result ? text[result] : label}
    </button>
  );
}
