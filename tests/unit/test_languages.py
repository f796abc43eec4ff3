import pytest

from raise_agent import languages
from raise_agent.packs.manifest import Manifest
from raise_agent.packs.phrases import Confirmation, shipped, shipped_languages
from raise_planner.consent import is_only
from raise_planner.speech import is_exact


def manifest(**keys):
    return Manifest.model_validate({"format": 1, "name": "shop", "profile": {"role": "a clerk in a bookshop"}} | keys)


@pytest.mark.parametrize(
    ("text", "known", "expected"),
    [
        ("你好，H1001多少钱？", "", "zh"),
        ("cuánto cuesta H1001?", "en", "es"),
        ("ok", "de", "de"),
        ("H1002?", "fr", "fr"),
        ("book it tmrw 3pm", "", ""),
        ("", "es", "es"),
        ("y", "en", "en"),
        ("好", "", "zh"),
        ("帮我约 42 Falcon Road 周六10点", "", "zh"),
        ("How much is the service charge at 万科城?", "", "en"),
    ],
)
def test_a_language_changes_only_when_that_is_clear(text, known, expected):
    assert languages.detect(text, known) == expected


def test_a_language_has_many_names():
    names = ["German", "deutsch", "de", "de-CH", "Simplified Chinese", "中文", "English or Welsh", "../x"]
    assert list(map(languages.code, names)) == ["de", "de", "de", "de", "zh", "zh", "", ""]


def test_every_phrase_is_shipped_in_five_languages():
    assert shipped_languages() == ["de", "en", "es", "fr", "zh"]
    said = [text for language in shipped_languages() for text in shipped(language).model_dump().values()]
    repeated = {text for text in said if said.count(text) > 1}
    assert (all(said), repeated) == (True, {"No"})  # which is Spanish too


def test_a_packs_phrase_holds_in_its_own_language_and_in_its_translations():
    shop = manifest(phrases={"decline": "We only sell books."}, translations={"Italian": {"decline": "Solo libri."}})
    declines = [shop.phrases_in(each).decline for each in ("", "en", "it", "de", "sw")]
    assert declines == [*["We only sell books."] * 2, "Solo libri.", shipped("de").decline, "We only sell books."]
    chinese = manifest(profile={"role": "一家书店的店员"}, phrases={"decline": "我们只卖书。"})
    assert (chinese.phrases_in("zh").decline, chinese.phrases_in().apology) == ("我们只卖书。", shipped("zh").apology)


@pytest.mark.parametrize(
    ("text", "agrees"),
    [
        *(
            (each, True)
            for each in ("Yes please, go ahead!", "Thanks. OK", "¡Sí!", "对", "好的，谢谢", "oui merci", "👍")
        ),
        *(
            (each, False)
            for each in ("please correct that", "correct it", "please confirm", "ok?", "thanks", "", "yes no")
        ),
        *((each, False) for each in ("yesterday", "si puedo", "不对", "是吗", "ja aber", "okay but", "sure 4")),
    ],
)
def test_a_plain_yes_is_the_whole_message(text, agrees):
    assert is_only(text, Confirmation().yes, Confirmation().polite) == agrees


@pytest.mark.parametrize(
    ("translation", "language", "exact"),
    [
        ("Prenoto H1001 il 4 maggio 2030 alle 09:30 per $1,500?", "it", True),
        ("H1001を2030年5月4日9:30に$1,500で予約しますか？", "ja", True),
        ("Prenoto H1001 il 4 marzo 2030 alle 09:30 per $1,500?", "it", False),
        ("Prenoto H1007 il 4 maggio 2030 alle 09:30 per $1,500?", "it", False),
        ("Prenoto H1001 il 4 maggio 2030 alle 09:30 per $1.5?", "it", False),
        ("Prenoto H1001 il 4 maggio 2030 alle 09:30 per $1,500 per 2?", "it", False),
    ],
)
def test_a_translation_keeps_every_figure_id_and_month(translation, language, exact):
    assert is_exact("May I book H1001 on 4 May 2030 at 09:30 for $1,500?", translation, "en", language) == exact


def test_a_translation_keeps_the_weekday():
    assert [is_exact("On Monday?", each, "en", "de") for each in ("Am Montag?", "Am Freitag?")] == [True, False]


def test_some_words_are_a_yes_in_one_language_only():
    def agrees(text, language):
        phrases = Confirmation().for_language(language)
        return is_only(text, phrases.yes, phrases.polite)

    assert [agrees(*each) for each in [("ja ja ja", "es"), ("y...", "es"), ("si", "fr")]] == [False] * 3
    assert [agrees(*each) for each in [("ja ja ja", "de"), ("y", "en"), ("si", "es"), ("oui", "es")]] == [True] * 4


def test_a_sentence_in_latin_letters_leaves_chinese_and_an_address_does_not():
    booking = "I'd like to book a viewing of H1001 tomorrow at 3pm. I'm Ann Lee, phone 555-010-1234."
    assert [languages.detect(each, "zh") for each in (booking, "12 Robin Lane, Willow Court")] == ["en", "zh"]
