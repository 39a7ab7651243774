// Rule sets: edit a draft, try it on stored boards, and activate it.

import { get, send } from "../api.js";
import { fill, h } from "../dom.js";
import { dateTime, number, shortHash } from "../format.js";
import { t } from "../language.js";
import { action, ask, button, toast } from "../parts/controls.js";
import { badge } from "../parts/grades.js";
import { card, tag } from "../parts/layout.js";
import { loaded, problem } from "../parts/states.js";
import { whatIf } from "./what-if.js";

const CHECK_AFTER_MS = 400;

export function rulesPage({ link, may, signal }) {
  const editable = may("qa");
  const editor = h("textarea.editor", {
    "aria-label": t("Rule file"),
    spellcheck: "false",
    readonly: !editable,
    oninput: edited,
  });
  const [list, verdict] = [h("div.panel"), h("div.verdict-line", { role: "status" })];
  const trial = whatIf(link, () => editor.value);
  let opened = null;
  let checking;

  function edited() {
    sessionStorage.draft = editor.value;
    changed();
  }

  function changed() {
    trial.draftChanged();
    clearTimeout(checking);
    if (editable) checking = setTimeout(check, CHECK_AFTER_MS);
  }

  async function check() {
    const text = editor.value;
    const words = await send("POST", "/rule-checks", { text }).then(
      ({ name, grades }) => [
        tag(t("Valid"), "good"),
        h("strong", name),
        grades.map((grade) => badge(grade, grades)),
      ],
      problem,
    );
    if (text === editor.value) fill(verdict, words);
  }

  function open(version) {
    sessionStorage.removeItem("draft");
    editor.value = (opened = version).text;
    changed();
  }

  function openUnlessEdited(version) {
    if (!sessionStorage.draft) return open(version);
    const body = h("p", t("The changes to the draft have not been saved."));
    ask({
      title: t("Discard the draft?"),
      body,
      confirm: t("Discard"),
      kind: "danger",
      submit: () => open(version),
    });
  }

  async function save() {
    const text = editor.value;
    opened = await send("POST", "/rules", { text });
    if (text === editor.value) sessionStorage.removeItem("draft");
    return opened;
  }

  async function activate() {
    const { name } = await send("POST", "/rule-checks", { text: editor.value });
    const result = trial.result();
    ask({
      title: t("Activate {name}?", { name }),
      body: [
        h(
          "p",
          t("Line {line} grades by it from the next board on. Stored boards keep their grades.", {
            line: link.status.line,
          }),
        ),
        h(
          "p",
          result
            ? t("In the what-if, {moved} of {boards} boards changed grade.", {
                moved: number(result.moved),
                boards: number(result.boards),
              })
            : t("This draft has not been tried on stored boards."),
        ),
      ],
      confirm: t("Activate"),
      async submit() {
        const status = await send("POST", `/rules/${(await save()).hash}/activation`);
        link.take(status);
        const held = status.rules.hash !== status.active_rules.hash;
        toast(
          held
            ? t("Activated, but the running batch keeps its own rules until it ends.")
            : t("The rules are active."),
          held ? "warn" : "good",
        );
        loadVersions();
      },
    });
  }

  const loadVersions = loaded(list, async () => {
    const versions = await get("/rules", {}, signal);
    const { active_rules: active, rules } = link.status;
    const item = (version) =>
      h(
        "li",
        button(
          [
            h("strong", `${version.name} · v${version.version}`),
            version.hash === active.hash && tag(t("Active"), "good"),
            version.hash === rules.hash && rules.hash !== active.hash && tag(t("This batch"), "warn"),
            h("small", `${dateTime(version.at)} · ${version.who}`),
            h("code", shortHash(version.hash)),
          ],
          () => openUnlessEdited(version),
        ),
      );
    return () => {
      const inForce = versions.find(({ hash }) => hash === active.hash);
      if (!opened && !editor.value && inForce) open(inForce);
      return h("ul.versions", versions.toReversed().map(item));
    };
  });

  if (editable && sessionStorage.draft) {
    editor.value = sessionStorage.draft;
    changed();
  }
  loadVersions();
  const saveOnly = async () => {
    const { name, version } = await save();
    toast(t("Saved as {name}, version {version}.", { name, version }));
    loadVersions();
  };
  const buttons = h(
    "div.buttons",
    action(t("Save as a version"), saveOnly),
    action(t("Activate"), activate, { kind: "primary" }),
  );
  return h(
    "div.rules",
    card("sets", t("Rule sets"), list),
    card("draft", editable ? [t("Draft"), buttons] : t("Rule file"), editor, verdict),
    editable && trial.element,
  );
}
