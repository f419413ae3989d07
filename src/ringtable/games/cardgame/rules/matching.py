"""Pairing characters with armies so that the pairs are worth the most together."""

from collections.abc import Mapping


def best_pairs(worth: Mapping[str, Mapping[str, int]]) -> dict[str, str]:
    """By army: its character. `worth` is by character, then by each army that he may have.

    Characters join one at a time, each by the best chain of taking an army from another, who then
    takes a further one or goes without (Bellman-Ford). In a tie, the earlier character keeps his.
    """
    holder: dict[str, str] = {}
    for newcomer, ways in worth.items():
        gain = dict(ways)
        # By army: the one that its taker gives up for it. The newcomer gives up none.
        instead_of: dict[str, str] = {}
        held = [army for army in ways if army in holder]
        for army in held:
            own = worth[holder[army]]
            for other, value in own.items():
                more = gain[army] - own[army] + value
                if other not in gain or more > gain[other]:
                    gain[other], instead_of[other] = more, army
                    if other in holder:
                        held.append(other)
        best, last = 0, ""
        for army, total in gain.items():
            net = total - worth[holder[army]][army] if army in holder else total
            if net > best:
                best, last = net, army
        while last in instead_of:
            holder[last] = holder[instead_of[last]]
            last = instead_of[last]
        if last:
            holder[last] = newcomer
    return holder
