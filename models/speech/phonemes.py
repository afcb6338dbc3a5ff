"""Pinyin in the phonetic letters that Kokoro was trained on."""

from collections.abc import Iterable

from pypinyin.contrib.tone_convert import to_finals, to_initials

from models.speech.reading import Word


def _table(pairs: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in pairs.split())


_INITIALS = _table(
    "= b=p p=pʰ m=m f=f d=t t=tʰ n=n l=l g=k k=kʰ h=x j=ʨ q=ʨʰ x=ɕ zh=ꭧ ch=ꭧʰ sh=ʂ r=ɻ z=ʦ c=ʦʰ s=s"
)
# The tone's mark goes at the *.
_FINALS = _table(
    "a=a* ai=ai* an=a*n ang=a*ŋ ao=au* e=ɤ* ei=ei* en=ə*n eng=ə*ŋ er=ɚ* o=wo* ou=ou* ong=ʊ*ŋ "
    "i=i* ia=ja* ian=jɛ*n iang=ja*ŋ iao=jau* ie=je* in=i*n ing=i*ŋ iong=jʊ*ŋ iou=jou* "
    "u=u* ua=wa* uai=wai* uan=wa*n uang=wa*ŋ uei=wei* uen=wə*n ueng=wə*ŋ uo=wo* "
    "v=y* van=ɥɛ*n ve=ɥe* vn=y*n"
)
_WHOLE = _table("o=ɔ* yo=jɔ* n=ə*n ng=ə*ŋ m=m* hm=xm* hng=xə*ŋ")
_APICAL = ("zh", "ch", "sh", "r", "z", "c", "s")
_TONES = dict(zip("12345", ("→", "↗", "↓", "↘", ""), strict=True))
_MARKS = dict(zip("，、。！？：；…—\n ", ",,.!?:;…—.,", strict=True))


def phonemes(words: Iterable[Word]) -> str:
    text = ""
    for word in words:
        if word[0] in _MARKS:
            text += _MARKS[word[0]] if text and text[-1] not in _MARKS.values() else ""
            continue
        text += " "
        for syllable in word:
            # 儿化 takes the place of a final n.
            text = text.removesuffix("n") + "ɚ" if syllable == "r" else text + _sounds(syllable)
    return text.strip()


def _sounds(syllable: str) -> str:
    plain, tone = syllable[:-1], _TONES[syllable[-1]]
    initial, final = to_initials(plain, strict=True), to_finals(plain, strict=True)
    final = "ɨ*" if final == "i" and initial in _APICAL else _FINALS.get(final, "")
    return _WHOLE.get(plain, _INITIALS[initial] + final).replace("*", tone)
