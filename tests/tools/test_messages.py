"""The catalogues are whole, and the tool that keeps them so."""

from pathlib import Path

import pytest

from ringtable.core.language import LANGUAGES
from tools.messages.catalogue import Domain
from tools.messages.sources import domain_of, files_by_domain, in_python, in_script

DICE = ["{n} kostka", "{n} kostky", "{n} kostek"]


@pytest.fixture
def package(tmp_path):
    (tmp_path / "games" / "toy").mkdir(parents=True)
    (tmp_path / "games" / "toy" / "words.py").write_text('t("Rest")')
    (tmp_path / "words.py").write_text('t("Rest"); t("Go {far}"); t.plural("a die", "{n} dice", n)')
    return tmp_path


def updated(package, name="core", given=None):
    domain = Domain(name, "cs", package)
    domain.update(given or {})
    domain.save()
    return Domain(name, "cs", package)


@pytest.mark.parametrize("code", LANGUAGES[1:])
@pytest.mark.parametrize("name", files_by_domain())
def test_every_message_is_translated_with_its_placeholders_and_plural_forms(name, code):
    domain = Domain(name, code)
    advice = f"run: python -m tools.messages {name} --lang {code}"
    assert (domain.missing(), list(domain.faults())) == ([], []), advice


@pytest.mark.parametrize(
    ("path", "domain"),
    [
        ("server/errors.py", "core"),
        ("games/wotr/rules/hunt.py", "wotr"),
        ("web/static/shell/pieces/log.js", "web"),
        ("web/static/wotr/map/map.js", "web-wotr"),
        ("web/static/wotr/lesson-steps.js", "web-wotr-guide"),
        ("web/static/wotr/reference.js", "web-wotr-guide"),
        ("web/static/wotr/guide/rules/hunt.js", "web-wotr-guide"),
        ("web/static/vendor/htm/index.js", None),
    ],
)
def test_a_files_place_decides_its_domain(path, domain):
    assert domain_of(Path(path)) == domain


def test_messages_are_found_inside_f_strings_and_conditions():
    source = """f"{self.t('One')}"; N_("Two" if x else "Three"); t(name); print("Not this")"""
    assert list(in_python(source)) == ["One", "Two", "Three"]


def test_messages_are_found_inside_nested_templates():
    source = r"""html`${a && html`<b title=${t("Say \"so\"")}>${plural('a', "b " +
        "c", n)}</b>`}`; split("not this"); N_(`Last`)"""
    assert list(in_script(source)) == ['Say "so"', ("a", "b c"), "Last"]


def test_an_update_keeps_translations_adds_new_messages_and_drops_old_ones(package):
    updated(package, given={"Rest": "Odpočinek", "a die": DICE, "Go {far}": "Jdi {far}"})
    (package / "words.py").write_text('t("New"); t.plural("a die", "{n} dice", n)')
    domain = updated(package)
    assert domain.missing() == ["New"]
    assert list(domain.catalogue["a die"].string) == DICE
    assert "Rest" not in domain.catalogue


def test_an_update_writes_one_domain_and_borrows_from_the_others(package):
    before = updated(package, given={"Rest": "Odpočinek"}).file.read_bytes()
    assert updated(package, "toy").catalogue["Rest"].string == "Odpočinek"
    assert Domain("core", "cs", package).file.read_bytes() == before


@pytest.mark.parametrize(
    ("given", "fault"),
    [
        ({"Go {far}": "Jdi {daleko}"}, "the placeholders differ"),
        ({"Go {far}": "Jdi {far} {"}, "the placeholders differ"),
        ({"Rest": "Zbytek"}, "translated differently in toy.po"),
    ],
)
def test_a_faulty_translation_is_reported(package, given, fault):
    updated(package, "toy", {"Rest": "Odpočinek"})
    (found,) = updated(package, given=given).faults()
    assert found.startswith(fault)


def test_a_plural_with_too_few_forms_is_still_missing(package):
    assert ("a die", "{n} dice") in updated(package, given={"a die": DICE[:2]}).missing()
