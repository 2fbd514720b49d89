// What every page gets. Each part looks for its own data attribute, and pages work without them.
import { watchChoices } from "./choices.js";
import { forgetOtherReaders } from "./kept.js";
import { helpKeyboard } from "./keyboard.js";
import { keepLive } from "./live.js";
import { watchSearch } from "./search.js";
import { offerSigns } from "./signs.js";
import { showCurrentTabs } from "./tabs.js";

document.querySelectorAll("form").forEach(watchChoices);
document.querySelectorAll("[data-live]").forEach(keepLive);
document.querySelectorAll("[data-search]").forEach(watchSearch);
offerSigns(document);
showCurrentTabs(document);
helpKeyboard();
forgetOtherReaders();
