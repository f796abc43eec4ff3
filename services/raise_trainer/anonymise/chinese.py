"""Finds people's names in Chinese: by jieba's tagger, and by surnames beside a title or an introduction."""

import logging
import re
import warnings
from collections.abc import Iterator

from raise_trainer.anonymise.spans import Passage, Span

with warnings.catch_warnings(action="ignore"):  # its source has invalid escapes, and imports pkg_resources
    import jieba
    import jieba.posseg

SURNAME = (
    "(?:欧阳|司马|上官|诸葛|司徒|慕容|皇甫|夏侯|[王李张刘陈杨黄赵吴周徐孙马朱胡郭何林罗高郑梁谢宋唐许韩邓冯曹彭曾肖田"
    "董潘袁蔡蒋余于杜叶程魏苏吕丁任卢姚沈钟姜崔谭陆范汪廖石金韦贾夏付傅方邹熊白孟秦邱侯江尹薛闫段雷龙黎史陶贺毛郝顾龚"
    "邵万覃武钱戴严莫孔向常汤康易乔赖文施洪季柳倪俞章鲁葛伍齐庄聂殷翟詹萧欧温樊兰颜岳梅盛童祝纪舒柯阮凌霍裴涂苗])"
)
_HAN = "[\u4e00-\u9fff]"
_GIVEN = rf"(?:(?![的了是在想要和请我你您吗呢吧啊电手微先女小老经]){_HAN}|小(?!姐|区))"
_TITLE = "(?:先生|女士|小姐|太太|老师|经理|阿姨|师傅|医生|律师|老板|总(?![价共是面体计算部]))"
_PLACE = re.compile(
    rf"{_HAN}{{0,3}}(?:小区|花园|公寓|大厦|广场|公园|酒店|饭店|故居|纪念馆|胡同)"
    r"|.?[路街巷苑园府湾湖庄村镇区站店寺宫]"
)
_TITLED = re.compile(rf"{SURNAME}{_GIVEN}{{0,2}}?(?={_TITLE})")
_INTRODUCED = re.compile(
    rf"(?:[我他她]叫|名字[是叫]|姓名|联系人|户名|收件人)[是为:： ]*({SURNAME}{_GIVEN}{{1,2}})|[我他她贵]姓({SURNAME})"
    rf"|(?:我是|经纪人|顾问|业主|房东)[是:： ]*({SURNAME}{_GIVEN}{{1,2}})(?!{_HAN})"
)
_ALONE = re.compile(rf"{SURNAME}{_HAN}{{0,2}}")
_FULL = re.compile(rf"{SURNAME}{_GIVEN}{{1,2}}(?<![型式记氏])")
_ASKS_NAME = re.compile(r"贵姓|称呼|姓名|您的?名字|(?:customer|contact|full|visitor) name$")
COMMON = 300  # a word this frequent in jieba's dictionary is seldom a name, whatever its tag


def find(passage: Passage) -> Iterator[Span]:
    text = passage.text
    if not re.search(_HAN, text):
        return
    jieba.setLogLevel(logging.WARNING)
    if _ASKS_NAME.search(passage.field or passage.prompt) and _ALONE.fullmatch(text) and not re.search(_TITLE, text):
        yield Span("chinese_name", 0, len(text))
    for match in _INTRODUCED.finditer(text):
        yield Span("chinese_name", *match.span(match.lastindex or 0))
    start = 0
    for word, tag in jieba.posseg.cut(text):
        end = start + len(word)
        if (titled := _TITLED.match(text, start)) and (len(titled[0]) == 1 or tag == "nr"):
            yield Span("chinese_name", *titled.span())
        elif _is_name(word, tag) and not _PLACE.match(text, end - 1):
            yield Span("chinese_name", start, end)
        start = end


def _is_name(word: str, tag: str) -> bool:
    rare = (jieba.get_FREQ(word) or 0) < COMMON
    return tag in ("nr", "nrfg") and rare and bool(_FULL.fullmatch(word))
