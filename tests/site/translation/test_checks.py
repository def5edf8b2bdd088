import pytest

from structs.site.translation.checks import list_translation_errors

ENGLISH = "Call `PyArray_DATA` on NumPy 2.0, **not** NPY_OLD: see [{title}](/guide/types.md)."
RUSSIAN = "Вызовите `PyArray_DATA` в NumPy 2.0, **а не** NPY_OLD: см. [{title}](/guide/types.md)."
CHINESE = "在 NumPy 2.0 呼叫 `PyArray_DATA`，**而非** NPY_OLD：見[{title}](/guide/types.md)。"


def test_valid_translations_pass():
    assert list_translation_errors(ENGLISH, RUSSIAN, "ru") == []
    assert list_translation_errors(ENGLISH, CHINESE, "zh_TW") == []


@pytest.mark.parametrize(
    ("language", "old", "new", "expected_error"),
    [
        ("ru", "PyArray_DATA", "PyArray_DАТА", "omitted code `PyArray_DATA`"),
        ("ru", "Вызовите", "Вызовите `free`", "added code `free`"),
        ("ru", "NPY_OLD", "NPY_СТАРЫЙ", "omitted C name NPY_OLD"),
        ("ru", "2.0", "2,0", "omitted version 2.0"),
        ("ru", "types.md", "type.md", "omitted link /guide/types.md"),
        ("ru", "{title}", "{заголовок}", "omitted placeholder {title}"),
        ("ru", "см.", "см. {", "added placeholder {"),
        ("ru", "Вызовите", "1. Вызовите", "markup"),
        ("ru", "Вызовите", "<b>Вызовите</b>", "markup"),
        ("ru", "**а не**", "а не", "markup"),
        ("ru", "Вызовите", "Подпись", "forbidden term Подпис"),
        ("zh_TW", "**而非** ", "**而非。**字 ", "markup"),
        ("zh_TW", "](/guide/types.md)", "]（/guide/types.md）", "markup"),
        ("zh_TW", "呼叫", "調用", "forbidden term 調用"),
        ("zh_TW", "見", "见", "见 is not in cp950"),
    ],
)
def test_injected_error_is_reported(language, old, new, expected_error):
    translation = {"ru": RUSSIAN, "zh_TW": CHINESE}[language].replace(old, new)
    assert any(
        expected_error in error for error in list_translation_errors(ENGLISH, translation, language)
    )


def test_numbered_heading_must_be_escaped():
    assert "markup" in list_translation_errors("1. Install", "1. Установка", "ru")[0]
    assert list_translation_errors("1. Install", r"1\. Установка", "ru") == []


def test_broken_role_is_reported():
    assert list_translation_errors("See {c:type}`npy_intp`.", "См. {c:type} `npy_intp`.", "ru")


def test_sentence_must_be_translated_but_name_need_not():
    assert list_translation_errors("It is never null here.", "It is never null here.", "ru") == [
        "left in English"
    ]
    assert list_translation_errors("Rust and ctypes", "Rust and ctypes", "ru") == []


def test_english_text_can_allow_a_forbidden_term():
    assert list_translation_errors("A reference cycle.", "參照循環。", "zh_TW") == []
    assert list_translation_errors("An inner loop.", "內層循環。", "zh_TW")
