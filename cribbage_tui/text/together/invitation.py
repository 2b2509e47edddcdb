"""How others can join a table."""

from collections.abc import Sequence

from cribbage_tui.text.language import _, lines, listed


def how_to_join(code: str, addresses: Sequence[str]) -> str:
    in_threes = " ".join(code[start : start + 3] for start in range(0, len(code), 3))
    sentences = [_("The table's code is {code}.").format(code=in_threes)]
    if addresses:
        sentences.append(_("Its address is {address}.").format(address=addresses[0]))
    else:
        sentences.append(_("This computer is not on a network, so connect it to the Wi-Fi."))
    if len(addresses) > 1:
        sentences.append(_("It may also be reached at {addresses}.").format(addresses=listed(addresses[1:])))
    return lines(*sentences)


def if_nobody_can_join() -> str:
    return lines(
        _("Everyone must be on the same Wi-Fi, and not on one for visitors, which keeps computers apart."),
        _("If the table is not in their list, they can type its address, which D tells."),
        _("On Windows, open Allow an app through Windows Firewall from the Start menu, and tick Python."),
    )
