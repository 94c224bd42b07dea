import pytest

from cli.catalogue import LANGUAGES
from scripts.catalogue import faults, merged, sources


@pytest.mark.parametrize("language", LANGUAGES[1:])
@pytest.mark.parametrize("domain", sources())
def test_every_message_is_translated_with_the_same_fields(domain, language):
    assert list(faults(merged(domain, language))) == []


def test_a_missing_translation_and_a_wrong_field_are_found():
    catalogue = merged("table", "fr")
    catalogue.find("{most} and {last}").msgstr = "{most} et {dernier}"
    catalogue.find("me").msgstr = ""
    assert {"other fields: '{most} and {last}'", "missing: 'me'"} <= set(faults(catalogue))
