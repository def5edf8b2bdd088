"""Translates the options of MSVC to those of gcc and clang."""

import re

# Each pattern omits the leading `/` or `-`. An empty template marks an irrelevant option.
_TRANSLATIONS = {
    r"D(\w+)#(.*)": r"-D\1=\2",
    r"([DU](?:\w+(?:[(=].*)?)?|I.*)": r"-\1",
    r"FI(.*)": r"-include\1",
    r"(?:external:I|imsvc)(.*)": r"-isystem\1",
    r"std:(c(?:\+\+)?\d+)": r"-std=\1",
    r"std:c\+\+latest": "-std=c++2b",
    r"std:clatest": "-std=c2x",
    r"TC": "-xc",
    r"TP": "-xc++",
    r"J": "-funsigned-char",
    r"M[DT]d": "-D_DEBUG",
    r"GR-": "-fno-rtti",
    r"Zp(\d+)": r"-fpack-struct=\1",
    r"openmp(:\w+)?": "-fopenmp",
    r"arch:AVX(2?)": r"-mavx\1",
    r"arch:AVX512": "-march=skylake-avx512",
    r"arch:SSE(2?)": r"-msse\1",
    r"c|nologo|bigobj|utf-8|showIncludes|permissive-?|sdl-?|JMC-?|M[DT]|MP\d*|Z[7iIm]\d*|Zo-?": "",
    r"[Ww](\d*|all|X-?|[deo]\d+)|O[12bdgistxy\d-]+|EH[acrs-]+|RTC\w+|G[ALRSFdswy]\d*-?": "",
    r"F[CS]|F[adeopR].*|Y[cu].*|external:W\d|(source-|execution-)charset:utf-8": "",
    r"(Zc|fp|diagnostics|errorReport|guard|favor):[\w:,-]+": "",
}


def translate_msvc_option(option: str) -> str | None:
    """Return the equivalent option, ``""`` if none is needed, or ``None`` if it is unknown."""
    for pattern, template in _TRANSLATIONS.items():
        if match := re.fullmatch(pattern, option[1:]):
            return match.expand(template)
    return None
