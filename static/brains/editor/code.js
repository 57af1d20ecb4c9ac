/** CodeMirror, in place of the form's textarea. */

import { javascript } from "@codemirror/lang-javascript";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";

const LOOK = EditorView.theme(
  {
    "&": { height: "100%", fontSize: "var(--code-size)", background: "var(--shadow)" },
    ".cm-scroller": { fontFamily: "var(--font-display)" },
    ".cm-foldGutter": { display: "none !important" },
    ".cm-gutters": { color: "var(--muted)", background: "var(--surface)" },
  },
  { dark: true },
);
const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: "var(--muted)" },
  { tag: tags.keyword, color: "var(--epic)" },
  { tag: [tags.string, tags.regexp], color: "var(--accent)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--warning)" },
  { tag: tags.propertyName, color: "var(--info)" },
]);

export class Code {
  #view;

  /** @param {HTMLElement} host @param {string} text @param {(text: string) => void} changed */
  constructor(host, text, changed) {
    // In a shadow root CodeMirror needs no inline style sheet, which the site's policy forbids.
    const root = host.attachShadow({ mode: "open" });
    const extensions = [
      basicSetup,
      javascript(),
      lintGutter(),
      LOOK,
      syntaxHighlighting(COLOURS),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": "The brain’s source", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, state }) => docChanged && changed(state.doc.toString())),
    ];
    this.#view = new EditorView({ doc: text, extensions, root, parent: root });
  }

  /** @param {string} text */
  replace(text) {
    this.#view.dispatch({ changes: { from: 0, to: this.#view.state.doc.length, insert: text } });
  }

  /** @param {{line: number, message: string}[]} faults */
  mark(faults) {
    const { state } = this.#view;
    const marks = faults
      .filter(({ line }) => line > 0)
      .map(({ line, message }) => {
        const { from, to } = state.doc.line(Math.min(line, state.doc.lines));
        return { from, to, message, severity: /** @type {const} */ ("error") };
      });
    this.#view.dispatch(setDiagnostics(state, marks));
  }
}
