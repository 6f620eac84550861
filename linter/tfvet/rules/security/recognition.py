"""Telling a secret from a placeholder, a reference to a secret, and ordinary text."""

import re
from collections.abc import Iterator
from functools import lru_cache

_PASSWORD = r"(?i)(?:password|passwd|passphrase|(?<![a-z])(?:pass|pwd))(?:_wo)?$"
_KEY = (
    r"(?i)(?:secret|token|(?:secret|private|api|access|account|shared|raw|encryption|signing|licen[cs]e)[_-]?key)"
    r"(?:_wo|_pem|_base)?$"
)
# These name a secret, or a setting about one.
_ABOUT = (
    r"(?i)^(?:use|has|is|enable|disable|require|allow|create|manage|generate|skip)[_-]|(?:creation|client|page)_token"
)
_PLACEHOLDER = (
    r"(?i)example|sample|dummy|fake|mock|place.?holder|change.?(?:me|it|this)|replace|redacted|to.?do|fix.?me|tbd|"
    r"(?<![a-z])(?:test|foo|bar)|your|insert|override|update.?me|set.?me|not.?(?:set|used|real|a)|unused|xxxx|"
    r"\*\*\*|\.\.\.|(.)\1{5}|"
    r"^(?:my|the|some|super|top|default|initial|temp|db|admin|client|[\W_])*(?:password|secret|token|key|value|)[\W_]*$|"
    r"^[a-z_-]+password$|"
    r"^(?:true|false|null|none|undefined|required|optional|enabled|disabled|ignored|unknown|changed)$"
)
# A variable of a shell or a template, or the address of a secret that is kept elsewhere.
_INDIRECT = (
    r"^[$%@<\[{(/~]|^\.+/|^__.*__$|^#\{|\$[{(]|\{\{|\0|^arn:|^projects/|^[\w+-]+://|"
    r"^(?:ssm|vault|secretsmanager|kms|env|file):|^ENC\[|^AQIC|^[A-Z]+(?:_[A-Z]+)+$"
)
_ASSIGNMENT = (
    r"""(?<![\w.-])([\w.-]{1,64})(?:["']?[ \t]*[=:][ \t]*|["'],[ \t]*(?=["']))"""
    r"""(?:"([^"\n]{1,200})"|'([^'\n]{1,200})'|([^\s"'`;&|()\\,]{1,200})(?=[\s;&]))"""
)
_LOGIN_IN_ADDRESS = r"(?<=://)[^\s:/@]{0,64}:([^\s/@]{1,200})@"
_SHORTEST_PASSWORD, _SHORTEST_KEY = 6, 16


def is_password_name(name: str) -> bool:
    return bool(re.search(_PASSWORD, name)) and not re.search(_ABOUT, name)


@lru_cache(maxsize=4096)
def is_secret_name(name: str) -> bool:
    return bool(re.search(_PASSWORD, name) or re.search(_KEY, name)) and not re.search(_ABOUT, name)


def is_placeholder(text: str) -> bool:
    return re.search(_PLACEHOLDER, text) is not None


def could_be_password(text: str) -> bool:
    return len(text) >= _SHORTEST_PASSWORD and not re.search(rf"\s|{_INDIRECT}", text) and not is_placeholder(text)


def looks_generated(text: str) -> bool:
    """A name is words between separators. A key has a long run that mixes letters with digits, or both cases."""
    if len(text) < _SHORTEST_KEY or not could_be_password(text):
        return False
    changes = (
        len(re.findall(r"\d[A-Za-z]|[A-Z]{2}[a-z]|[a-z][A-Z]{2}", run)) for run in re.findall(r"[^\W_]{8,}", text)
    )
    return sum(changes) >= 2


def is_secret(name: str, text: str) -> bool:
    """Judge a named setting. One called `secret` or `key` often holds only the name of one, so it takes more."""
    if not is_secret_name(name) or (re.search(r"(?i)access[_-]?key$", name) and re.match("A[KS]IA", text)):
        return False
    return could_be_password(text) if is_password_name(name) else looks_generated(text)


def assigned_secrets(text: str) -> Iterator[tuple[str, str]]:
    """Yield the name and value of each secret that a script or a connection string sets."""
    for match in re.finditer(_ASSIGNMENT, text):
        if is_secret(match[1], value := match[2] or match[3] or match[4]):
            yield match[1], value
    for match in re.finditer(_LOGIN_IN_ADDRESS, text):
        if could_be_password(match[1]):
            yield "the password of an address", match[1]
