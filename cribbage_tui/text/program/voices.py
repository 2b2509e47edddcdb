"""News of the voice, and the findings of the speech test. The codes are those of the voice layer."""

from cribbage_tui.text.language import _, lines


def lost(output: str, trouble: str) -> str:
    if trouble == "overflow":
        return _("Too much is waiting to be said, so some of it is only printed.")
    if not output:
        return _("No screen reader or voice is answering, so everything is printed.")
    if trouble in ("needs_intel", "would_not_load"):
        return lines(why_not(output, trouble), _("Everything is printed instead."))
    return lines(why_not(output, trouble), _("Everything is printed until it is back."))


def found(output: str) -> str:
    return _("Speaking through {output}.").format(output=output)


def used(output: str) -> str:
    return _("The test sentence was sent to {output}.").format(output=output)


def why_not(output: str, trouble: str | None) -> str:
    reasons = {
        "off": _("{output} is not used with the chosen voice setting."),
        "other_system": _("{output} is for another operating system."),
        "not_installed": _("{output} is not installed, or has no voice."),
        "not_running": _("{output} is not running."),
        "needs_32_bit": _("{output} can be reached only from a 32-bit Python."),
        "needs_intel": _("{output} cannot be reached from a Python that is built for ARM."),
        "would_not_load": _("The library that reaches {output} did not load."),
        "no_library": _("{output} needs the package accessible-output2, which did not load."),
        "no_language": _("{output} has no voice for this language."),
        "frozen": _("{output} is not answering."),
        None: _("{output} works, but a better output came first."),
    }
    return reasons.get(trouble, _("{output} answered with an error.")).format(output=output)


def finding(output: str, trouble: str | None) -> str:
    return lines(why_not(output, trouble), _remedy(output, trouble))


def _remedy(output: str, trouble: str | None) -> str:
    match output, trouble:
        case _output, "needs_intel":
            return _("Install the 64-bit Python for Intel, which runs on ARM too.")
        case _output, "no_library" | "would_not_load":
            return _("Install the game again to get it.")
        case "Speech Dispatcher", "not_installed" | "not_running" | "no_language" | "failed":
            return _("Install the packages speech-dispatcher and espeak-ng.")
        case "SAPI" | "say", "not_installed" | "no_language":
            return _("Add a voice in the system's speech settings.")
        case _output, "not_installed" | "not_running":
            return _("To use it, install it and start it.")
        case _output, "frozen" | "failed":
            return _("Restart it, then try again.")
    return ""
