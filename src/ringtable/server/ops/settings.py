"""What the host decides. docs/hosting.md explains each."""

from dataclasses import dataclass
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import Final, TypeAlias
from urllib.parse import SplitResult, urlsplit

from ringtable.core.errors import BadOption

Network: TypeAlias = IPv4Network | IPv6Network
SMTP_PORTS: Final = {"smtp": 25, "smtp+starttls": 587, "smtps": 465}


@dataclass(frozen=True, slots=True)
class Mail:
    server: SplitResult
    sender: str
    wait_seconds: float


@dataclass(frozen=True, slots=True)
class Settings:
    server_id: str = "local"
    """The same after a restart, so that the server takes up its own bots' moves at once."""
    names: tuple[str, ...] = ()
    """The host names it answers to, besides `localhost` and addresses."""
    host_key: str | None = None
    """Whoever sends it is the local caller."""
    proxies: tuple[Network, ...] = ()
    """Networks whose `X-Forwarded-For` is believed."""
    public_url: str | None = None
    mail: Mail | None = None
    push_services: tuple[str, ...] = ()
    """Origins that it may post to, besides the browsers' own services."""
    bot_workers: int = 2


def read_origin(url: str, option: str) -> SplitResult:
    parts = _split(url)
    if not parts or parts.scheme not in ("http", "https") or parts.path.strip("/") or parts.query:
        raise BadOption(f"{option} must be like https://ringtable.example, with no path")
    return parts


def read_network(network: str) -> Network:
    try:
        return ip_network(network, strict=False)
    except ValueError:
        raise BadOption(f"--proxy must be an address or a network, not {network!r}") from None


def read_mail(url: str, sender: str | None, wait_seconds: float) -> Mail:
    parts = _split(url)
    if not parts or parts.scheme not in SMTP_PORTS:
        raise BadOption(f"--smtp must be a URL that starts with {', '.join(SMTP_PORTS)}")
    if parts.username and parts.scheme == "smtp":
        raise BadOption("--smtp with a password needs smtps:// or smtp+starttls://")
    if not sender or "@" not in sender or not sender.isprintable():
        raise BadOption("--smtp needs an address in --mail-from")
    return Mail(parts, sender, wait_seconds)


def _split(url: str) -> SplitResult | None:
    try:
        parts = urlsplit(url)
        return parts if parts.hostname and parts.port != 0 else None
    except ValueError:
        return None
