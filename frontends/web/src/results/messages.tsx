import { useText } from "../text/text.ts";

/** The library's words in the page's language, where it has them; otherwise marked as English. */
export function Said({ words }: { words: string }) {
  const said = useText().library(words);
  return <span lang={said === words ? "en" : undefined}>{said}</span>;
}

export function Problem({ message }: { message?: string }) {
  return message === undefined ? null : (
    <p class="problem" role="alert">
      <Said words={message} />
    </p>
  );
}

export function Warnings({ messages }: { messages: string[] }) {
  return [...new Set(messages)].map((message) => (
    <p key={message} class="warning" role="status">
      <Said words={message} />
    </p>
  ));
}

/** How far to trust a screen, and then what the library says of this answer. */
export function Notes({ basis, notes = [] }: { basis: string; notes?: string[] }) {
  const text = useText();
  return (
    <section class="card wide notes">
      <h2>{text.howSure}</h2>
      <p>{basis}</p>
      {notes.length > 0 && (
        <ul>
          {[...new Set(notes)].map((note) => (
            <li key={note}>
              <Said words={note} />
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
