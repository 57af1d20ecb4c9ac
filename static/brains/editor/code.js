/** CodeMirror, in place of the form's textarea. */

import { javascript } from "@codemirror/lang-javascript";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { EditorState } from "@codemirror/state";
import { tags } from "@lezer/highlight";
import { basicSetup, EditorView } from "codemirror";
import { gettext, pgettext } from "../../js/i18n.js";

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
/** CodeMirror's own words. It fills in each `$`. */
const PHRASES = EditorState.phrases.of({
  Find: pgettext("code editor", "Find"),
  Replace: pgettext("code editor", "Replace"),
  next: pgettext("code editor", "next"),
  previous: pgettext("code editor", "previous"),
  all: pgettext("code editor", "all"),
  "match case": pgettext("code editor", "match case"),
  regexp: pgettext("code editor", "regexp"),
  "by word": pgettext("code editor", "by word"),
  replace: pgettext("code editor", "replace"),
  "replace all": pgettext("code editor", "replace all"),
  close: pgettext("code editor", "close"),
  "Go to line": pgettext("code editor", "Go to line"),
  go: pgettext("code editor", "go"),
  "current match": pgettext("code editor", "current match"),
  "on line": pgettext("code editor", "on line"),
  "replaced $ matches": pgettext("code editor", "replaced $ matches"),
  "replaced match on line $": pgettext("code editor", "replaced match on line $"),
  Completions: pgettext("code editor", "Completions"),
  Diagnostics: pgettext("code editor", "Diagnostics"),
  "No diagnostics": pgettext("code editor", "No diagnostics"),
  "Control character": pgettext("code editor", "Control character"),
  "Selection deleted": pgettext("code editor", "Selection deleted"),
  "folded code": pgettext("code editor", "folded code"),
  unfold: pgettext("code editor", "unfold"),
});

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
      PHRASES,
      syntaxHighlighting(COLOURS),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({ "aria-label": gettext("The brain’s source"), tabindex: "0" }),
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
