"""Which languages there are."""

from pathlib import Path

DOMAIN = "cribbage"
CATALOGUES = Path(__file__).parent / "text" / "locale"


def languages() -> tuple[str, ...]:
    return ("en", *sorted(path.parts[-3] for path in CATALOGUES.glob(f"*/LC_MESSAGES/{DOMAIN}.mo")))


def known_language(tag: str) -> str | None:
    """The language that we have for a tag such as "ar", "AR-eg" or "ar_SA.UTF-8"."""
    code = tag.strip().lower().replace("-", "_").replace(".", "_").replace("@", "_").split("_")[0]
    return code if code in languages() else None
