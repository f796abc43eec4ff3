import json
from dataclasses import replace

import pytest

from raise_agent.errors import Rejected
from raise_agent.models import Profile
from raise_agent.models.versions import settings_for
from raise_agent.models.versions.tuned import COMPACT, Tuning, for_another_pack, resolve, template_options, untuned
from raise_agent.settings import DEFAULT_BASE, Settings
from raise_agent.v1.models_pb2 import Version


@pytest.fixture
def shipping(pack, tmp_path):
    """Makes a pack with a model of its own."""

    def make(**fields):
        (tmp_path / "model").mkdir()
        tuning = {"base": "some/model", "pack": pack.name, "architecture": "react"} | fields
        (tmp_path / "model/raise.json").write_text(json.dumps(tuning))
        return replace(pack, folder=tmp_path)

    return make


def test_a_packs_own_model_is_the_default_and_leaves_sampling_unset(shipping, tmp_path):
    settings = resolve(Settings(), shipping())
    assert (settings.model, settings.architecture) == (str(tmp_path / "model"), "react")
    assert Profile.of(settings).steps == "tuned"
    assert "temperature" not in settings.model_fields_set


def test_a_chosen_architecture_wins(shipping):
    assert resolve(Settings(architecture="raise"), shipping()).architecture == "raise"


@pytest.mark.parametrize("chosen", [{"model": "other/model"}, {"model_backend": "tgi"}])
def test_another_model_is_left_alone(shipping, chosen):
    assert resolve(Settings(**chosen), shipping()) == Settings(**chosen)


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"pack": "bank"}, "tuned for the pack bank, not real_estate"),
        ({"format": 3}, "format 3.*upgrade RAISE"),
        ({"prompt_format": 2}, "prompt_format 2.*upgrade RAISE"),
        ({"architecture": "other"}, r"raise\.json: architecture"),
    ],
)
def test_a_model_that_does_not_fit_is_refused(shipping, fields, message):
    with pytest.raises(Rejected, match=message):
        resolve(Settings(), shipping(**fields))


@pytest.fixture
def shop(pack, tmp_path):
    return replace(
        pack, folder=tmp_path / "shop", manifest=pack.manifest.model_copy(update={"name": "shop", "taught_tools": []})
    )


@pytest.mark.parametrize("chosen", [{}, {"model_guided": False}, {"model_compact": False}])
def test_the_compact_model_is_the_default_of_a_pack_that_it_was_taught(pack, chosen):
    settings = resolve(Settings(**chosen), pack)
    assert (settings.model, Profile.of(settings).steps) == (str(COMPACT), "compact")


@pytest.mark.parametrize(("chosen", "steps"), [({}, "guided"), ({"model_compact": True}, "compact")])
def test_any_other_pack_gets_it_only_by_asking(shop, chosen, steps):
    for settings in (resolve(Settings(**chosen), shop), for_another_pack(Settings(**chosen), shop)):
        assert Profile.of(settings).steps == steps


def test_guided_mode_keeps_the_untuned_model(pack, shop):
    guided = Settings(model_guided=True)
    for settings in (resolve(guided, pack), for_another_pack(guided, shop)):
        assert (settings.model, Profile.of(settings).steps) == (None, "guided")
    assert untuned(guided).model == DEFAULT_BASE


def test_a_prompted_local_model_needs_no_other_download():
    assert untuned(Settings()).model == Tuning.find(COMPACT).base
    for named in (Settings(model="other/model"), Settings(model_backend="tgi")):
        assert untuned(named) == named


def test_a_local_folder_says_itself_whether_it_is_compact(shipping):
    assert Profile.of(resolve(Settings(model_compact=True), shipping())).steps == "tuned"


def test_another_pack_never_gets_the_first_ones_model(shipping, shop):
    folder = str(shipping().folder / "model")
    served = {"model_backend": "tgi", "model_url": "http://localhost", "model_adapter": "homes", "model_tuned": True}
    for settings in (Settings(model=folder), Settings(**served)):
        own = for_another_pack(settings, shop)
        assert (own.model, own.model_adapter, own.model_tuned) == (None, None, False)


def test_a_server_whose_model_is_tuned_for_the_first_pack_must_name_another(shop, monkeypatch):
    settings = Settings(model_backend="openai", model_url="http://localhost", model="homes", model_tuned=True)
    with pytest.raises(Rejected, match="RAISE_PACK_SHOP_MODEL"):
        for_another_pack(settings, shop)
    monkeypatch.setenv("RAISE_PACK_SHOP_MODEL", "base")
    own = for_another_pack(settings, shop)
    assert (own.model, own.model_tuned, own.model_url) == ("base", False, "http://localhost")


def test_a_folder_that_was_tuned_on_native_calls_is_served_with_them(shipping):
    tuned = shipping(form="native", template_options={"enable_thinking": False}, recipe={"max_length": 9000})
    profile = Profile.of(resolve(Settings(model_extra_body='{"seed": 1}', max_steps=9), tuned))
    assert (profile.steps, profile.prompt_tokens, profile.max_steps) == ("native", 9000, 9)
    assert profile.extra_body == {"seed": 1, "chat_template_kwargs": {"enable_thinking": False}}


def test_an_untuned_local_model_is_not_given_native_calls_by_default():
    assert Profile.of(Settings(model_guided=False)).steps == "text"


@pytest.mark.parametrize(
    ("fields", "message"),
    [({"form": "native"}, "native tool calls"), ({"template_options": {"enable_thinking": False}}, "enable_thinking")],
)
async def test_tgi_is_not_given_a_version_that_it_would_prompt_otherwise(fields, message):
    lineage = Tuning(base="some/model", pack="shop", architecture="raise", **fields).model_dump(mode="json")
    with pytest.raises(Rejected, match=message):
        await settings_for(Version(name="v1", lineage=lineage), Settings(model_backend="tgi"))


def test_training_turns_reasoning_off_unless_the_requests_say_otherwise():
    assert template_options(Settings()) == {"enable_thinking": False}
    chosen = Settings(model_extra_body='{"chat_template_kwargs": {"enable_thinking": true}}')
    assert template_options(chosen) == {"enable_thinking": True}
    with pytest.raises(Rejected, match="chat_template_kwargs must be an object"):
        template_options(Settings(model_extra_body='{"chat_template_kwargs": 1}'))


def test_a_model_of_episodes_does_not_chat_and_one_of_chats_does_not_play(shipping, pack):
    plays = shipping(form="episodes")
    assert Profile.of(resolve(Settings(), plays, for_episodes=True)).steps == "tuned"
    with pytest.raises(Rejected, match="tuned on episodes"):
        resolve(Settings(), plays)
    with pytest.raises(Rejected, match="cannot play episodes"):
        resolve(Settings(model=str(COMPACT)), pack, for_episodes=True)
