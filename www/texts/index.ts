// All texts, by language. The command line reads en/core.json, answers.json, audit.json, class.json and landscape.json too.
// The Chinese is model-written.

import enAlgorithms from "./en/algorithms.json";
import enAnswers from "./en/answers.json";
import enAudit from "./en/audit.json";
import enCheck from "./en/check.json";
import enClass from "./en/class.json";
import enCompare from "./en/compare.json";
import enCore from "./en/core.json";
import enHands from "./en/hands.json";
import enLandscape from "./en/landscape.json";
import enLessons from "./en/lessons.json";
import enPage from "./en/page.json";
import enWatch from "./en/watch.json";
import zhAlgorithms from "./zh/algorithms.json";
import zhAnswers from "./zh/answers.json";
import zhAudit from "./zh/audit.json";
import zhCheck from "./zh/check.json";
import zhClass from "./zh/class.json";
import zhCompare from "./zh/compare.json";
import zhCore from "./zh/core.json";
import zhHands from "./zh/hands.json";
import zhLandscape from "./zh/landscape.json";
import zhLessons from "./zh/lessons.json";
import zhPage from "./zh/page.json";
import zhWatch from "./zh/watch.json";

export const TEXTS = {
  en: {
    ...enAlgorithms,
    ...enAnswers,
    ...enAudit,
    ...enCheck,
    ...enClass,
    ...enCompare,
    ...enCore,
    ...enHands,
    ...enLandscape,
    ...enLessons,
    ...enPage,
    ...enWatch,
  },
  zh: {
    ...zhAlgorithms,
    ...zhAnswers,
    ...zhAudit,
    ...zhCheck,
    ...zhClass,
    ...zhCompare,
    ...zhCore,
    ...zhHands,
    ...zhLandscape,
    ...zhLessons,
    ...zhPage,
    ...zhWatch,
  },
};
