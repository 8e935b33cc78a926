// All texts, by language. The command line reads en/core.json too.

import core from "./en/core.json";
import lessons from "./en/lessons.json";
import page from "./en/page.json";
import steps from "./en/steps.json";
import views from "./en/views.json";

export const TEXTS = { en: { ...core, ...page, ...steps, ...lessons, ...views }, zh: core };
