// The widget's own words. To add a language, add it to labels.json.

/** In the language that the site asks for, or else the browser's, or else the page's. */
function labelsFor(asked) {
  const wanted = [asked, ...navigator.languages, document.documentElement.lang, "en"];
  const tag = wanted.find((each) => each && Object.hasOwn(LABELS, languageOf(each)));
  const language = languageOf(tag);
  return { ...LABELS[language], language, locale: isLocale(tag) ? tag : language };
}

function languageOf(tag) {
  return tag.toLowerCase().split(/[-_]/)[0];
}

function isLocale(tag) {
  try {
    return Boolean(new Intl.Locale(tag));
  } catch {
    return false;
  }
}
