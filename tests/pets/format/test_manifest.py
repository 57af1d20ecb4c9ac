import codecs
import json

import pytest

from harness.packages import manifest, schema_manifest, sheet
from pets.format import Credits, Metadata, Options, sha256, validate_files

pytestmark = pytest.mark.usefixtures("remembered_sheets")
TEXT = manifest("Müesli 咕咚").decode()


def check(data, **options):
    return validate_files(data, sheet(), Options(**options))


def only_error(data, **options):
    (error,) = check(data, **options).errors
    return error


def test_an_app_manifest_gives_clean_metadata():
    report = check(manifest(kind="Animal", author="Ann", license="cc by 4.0", tags=["Cat", "cat", " tiny "]))
    assert report.warnings == ()
    assert report.package.metadata == Metadata(
        "mochi", "Mochi", "A round test pet.", "animal", "Ann", ("cat", "tiny"), "CC-BY-4.0"
    )


def test_a_schema_manifest_gives_clean_metadata():
    report = check(schema_manifest("Big Mochi", author="Ann", license="MIT License"))
    assert report.warnings == ()
    assert report.package.metadata == Metadata("big-mochi", "Big Mochi", author="Ann", license="MIT")


@pytest.mark.parametrize(
    "saved",
    [
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        codecs.BOM_UTF16_LE + TEXT.replace("\n", "\r\n").encode("utf-16-le"),
        codecs.BOM_UTF16_BE + TEXT.encode("utf-16-be"),
        TEXT.encode("utf-16-le"),
        TEXT.encode("utf-32"),
        TEXT.replace("ü", "u\u0308").encode(),
        json.dumps(json.loads(TEXT)).encode(),
    ],
    ids=["bom", "crlf", "cr", "powershell", "utf-16-be", "utf-16-bare", "utf-32", "nfd", "escaped"],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(saved):
    report = check(saved, strict=True)
    assert report.package.metadata == Metadata("muesli", "Müesli 咕咚", "A round test pet.")


@pytest.mark.parametrize(
    ("data", "code", "words"),
    [
        (b'{\r\n  "name": "A",\r\n  "id" "a"\r\n}', "manifest-syntax", "line 3, column 8"),
        (b'{"name": "A",}', "manifest-syntax", "Remove the comma"),
        ("{“name”: “A”}".encode(), "manifest-syntax", "straight double quotes"),
        (b'{// hi\n"name": "A"}', "manifest-syntax", "Remove the comment"),
        (b'{"name": "A"', "manifest-syntax", "ends too early"),
        (b"```json\n{}\n```", "manifest-syntax", "Markdown fence"),
        (b"", "manifest-syntax", "empty"),
        (b'["Mochi"]', "manifest-not-object", '["Mochi"]'),
        ('{\n"name": "Café"}'.encode("cp1252"), "manifest-encoding", "line 2 has the byte 0xE9"),
        (b" " * 51_201, "manifest-too-large", "51,201 bytes; the limit is 50 KB"),
        (b'{"name": " \\u200d "}', "name-missing", "displayName"),
        (manifest(description=["a"]), "field-type", '"description" is ["a"]'),
        (manifest("x" * 81), "text-too-long", "81 characters"),
        (manifest(description="x" * 501), "text-too-long", "limit is 500"),
        (manifest(author="x" * 81), "text-too-long", "limit is 80"),
        (manifest(tags=["x" * 33]), "text-too-long", "limit is 32"),
        (manifest(tags=list("abcdefghijklm")), "too-many-tags", "13 tags; the limit is 12"),
        (manifest(license="GPL-3.0"), "license-unknown", "CC0-1.0, CC-BY-4.0, CC-BY-SA-4.0, MIT"),
        (manifest(license="Custom-free-use"), "attribution-missing", "attribution"),
        (schema_manifest(id="mochi"), "key-unknown", '"id"'),
        (schema_manifest(schema_version="codexpet.v9"), "schema-unknown", "codexpet.v9"),
        (schema_manifest(atlas={"rows": 11}), "atlas-mismatch", '"atlas.rows" is 11, but the sheet has 9'),
        (schema_manifest(states="all"), "states-invalid", "list"),
        (schema_manifest(states=[{"name": "dancing"}]), "state-unknown", "dancing"),
        (schema_manifest(states=[{"name": "waving", "row": 4}]), "state-mismatch", "it must be 3"),
        (schema_manifest(states=[{"name": "idle", "frames": 8}]), "state-mismatch", "it must be 6"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_manifest_is_told_what_is_wrong(data, code, words):
    error = only_error(data)
    assert error.code == code
    assert words in error.message


def test_text_at_its_limits_is_accepted():
    tags = [f"{number:032}" for number in range(12)]
    assert check(manifest("名" * 80, description="x" * 500, author="x" * 80, tags=tags)).ok


@pytest.mark.parametrize("key", ["name", "display_name"])
def test_the_name_may_be_under_another_key(key):
    assert check(manifest(displayName=None, **{key: "Other"})).package.metadata.name == "Other"


@pytest.mark.parametrize(
    ("stated", "slug"),
    [
        (None, "mochi"),
        ("pet--author", "pet--author"),
        ("Suzuran", "suzuran"),
        ("鈴蘭", "mochi"),
        ("../x", "x"),
    ],
)
def test_any_id_becomes_a_safe_one(stated, slug):
    assert check(manifest(id=stated)).package.metadata.id == slug


def test_other_keys_are_listed_in_one_warning_which_strict_mode_makes_an_error():
    data = manifest(version=1.5, behavior={"onClick": "waving", "locale": {"code": "en"}})
    (warning,) = check(data).warnings
    assert '"version", "behavior"' in warning.message
    assert only_error(data, strict=True) == warning


def test_a_repeated_key_is_pointed_out():
    report = check(b'{"name": "A", "name": "B"}')
    assert (report.package.metadata.name, report.warnings[0].code) == ("B", "duplicate-key")


@pytest.mark.parametrize("dialect", [manifest, schema_manifest])
@pytest.mark.parametrize("key", ["script", "code", "onload", "onClick"])
def test_a_key_that_carries_code_is_named(dialect, key):
    error = only_error(dialect(**{key: "x"}))
    assert (error.code, error.field) == ("key-carries-code", key)


def test_code_is_found_at_any_depth():
    assert only_error(manifest(hooks=[{"onclick": "alert(1)"}])).field == "hooks[0].onclick"


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("<b>bold</b>", "text-html"),
        ("<img src=x onerror=f()", "text-html"),
        ("<scr\u202eipt>", "text-html"),
        ("see https://example.com", "text-url"),
        ("见www.example.com", "text-url"),
        ("javascript:alert(1)", "text-url"),
    ],
)
@pytest.mark.parametrize("field", ["displayName", "description", "author", "attribution"])
def test_markup_or_a_url_is_refused_by_field(field, text, code):
    error = only_error(manifest(**{field: text}))
    assert (error.code, error.field) == (code, field)


@pytest.mark.parametrize(
    "text", ["<3", "a < b & c", "1<2 and 3>2", ">_<", "Awww.so cute", "JavaScript: fun", "👩‍🚀"]
)
def test_plain_text_stays_as_it_is(text):
    assert check(manifest(description=text)).package.metadata.description == text


@pytest.mark.parametrize(
    "path", ["/etc/x.png", "../x.png", "a\\..\\..\\x.png", "C:\\x.png", "https://a.example/x"]
)
def test_a_sheet_path_that_leaves_the_package_is_refused(path):
    assert only_error(manifest(spritesheetPath=path)).code == "sheet-path"


def test_overrides_beat_the_manifest_and_defaults_only_fill_it():
    given = Credits(license="CC0", author="Bo")
    overridden = check(manifest(license="GPL", author="Ann"), overrides=given).package.metadata
    filled = check(manifest(author="Ann"), defaults=given).package.metadata
    assert (overridden.license, overridden.author) == ("CC0-1.0", "Bo")
    assert (filled.license, filled.author) == ("CC0-1.0", "Ann")


def test_a_schema_manifest_carries_its_attribution_inside_the_licence():
    data = schema_manifest(license={"id": "Custom-free-use", "attribution": "By Ann"})
    assert check(data).package.metadata.attribution == "By Ann"


def test_declared_hashes_cover_the_raw_bytes():
    saved = TEXT.encode("utf-16")
    assert check(saved, manifest_sha256=sha256(saved).upper(), spritesheet_sha256=sha256(sheet())).ok
    report = check(saved, manifest_sha256=sha256(TEXT.encode()), spritesheet_sha256="0" * 64)
    assert [error.field for error in report.errors] == ["manifest_sha256", "spritesheet_sha256"]
    assert sha256(saved) in report.errors[0].message


def test_every_problem_is_reported_at_once():
    report = validate_files(
        manifest("<i>x</i>", license="GPL", script=""), b"GIF89a", Options(manifest_sha256="0")
    )
    codes = {error["code"] for error in report.as_json()["errors"]}
    assert codes == {"hash-mismatch", "key-carries-code", "text-html", "license-unknown", "sheet-type"}
