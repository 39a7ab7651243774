import { h, redrawn } from "../dom.js";
import { clock } from "../format.js";
import { capitalised, chinese, say, t } from "../language.js";
import { CHINESE_ALARMS } from "../words/chinese-alarms.js";

const banner = (tone, what, advice, since) =>
  h(`div.alarm.${tone}`, h("strong", what), h("span", advice), since && h("time", clock(since)));

function alarm({ code, message, advice, since }) {
  const [title, translatedAdvice] = (chinese && CHINESE_ALARMS[code]) || [];
  const what = capitalised(say(message));
  // Where the cause has no translation, the Chinese title leads and the service's own words follow.
  const untranslated = title && what === capitalised(message);
  return banner(
    "bad",
    untranslated ? [title, h("small", { lang: "en" }, what)] : what,
    translatedAdvice ?? advice,
    since,
  );
}

export function alarms({ link, signal }) {
  const element = h("div.alarms", { role: "alert" });
  const draw = redrawn(element, (stopped, standing) => [
    stopped &&
      banner("warn", t("Inspection is stopped"), t("Boards pass without a grade until it is started.")),
    standing.map(alarm),
  ]);
  link.follow((status) => draw(Boolean(status.conveyor) && !status.armed, status.alarms), signal);
  return element;
}
