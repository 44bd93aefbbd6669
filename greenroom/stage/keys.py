"""The director's key and cookie, devices' tokens, sensors' pairing codes, and cursors."""

import hmac
from dataclasses import dataclass

from cryptography.hazmat.primitives.ciphers import Cipher, algorithms, modes

from greenroom.stage.session import CODE_LETTERS

_PAIRING_CODE_LENGTH = 8


def _sign(secret: str, text: str) -> bytes:
    return hmac.digest(secret.encode(), text.encode(), "sha256")


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(), expected.encode())


@dataclass(frozen=True)
class Holder:
    """Whose a token is: a seat in a session, or else the audience of one room."""

    session: str
    seat: int | None = None
    room: str | None = None


@dataclass(frozen=True)
class Pairing:
    """One agreement of a seat to a channel, known by the sequence number of its event."""

    room: str
    seat: int
    channel: str
    agreement: int

    @property
    def claim(self) -> str:
        return f"{self.room}.{self.seat}.{self.agreement}.{self.channel}"


class Cursors:
    """A room's sequence numbers, enciphered so that their gaps do not betray private events."""

    def __init__(self, key: bytes) -> None:
        # Each cursor is a single block, so there is nothing to chain.
        self._cipher = Cipher(algorithms.AES(key), modes.ECB())
        self._encrypt = self._cipher.encryptor().update

    def make(self, seq: int) -> str:
        return self._encrypt(seq.to_bytes(16)).hex()

    def read(self, cursor: str, head: int) -> int | None:
        try:
            block = bytes.fromhex(cursor)
        except ValueError:
            return None
        seq = int.from_bytes(self._cipher.decryptor().update(block))
        return seq if len(block) == 16 and seq <= head else None


@dataclass
class Keys:
    signing: str
    director: str

    @property
    def cookie(self) -> str:
        return _sign(self.director, "cookie").hex()

    def is_key(self, key: str) -> bool:
        return _same(key, self.director)

    def is_cookie(self, cookie: str) -> bool:
        return _same(cookie, self.cookie)

    def token(self, holder: Holder) -> str:
        return self._signed(f"{holder.session}.{holder.seat or ''}.{holder.room or ''}")

    def holder(self, token: str) -> Holder | None:
        claim = token.rpartition(".")[0]
        if not _same(token, self._signed(claim)):
            return None
        session, seat, room = claim.split(".")
        return Holder(session, int(seat) if seat else None, room or None)

    def pairing_code(self, pairing: Pairing) -> str:
        """Worked out and not drawn, so that it is stored nowhere and survives a restart."""
        digest = _sign(self.signing, f"pairing code {pairing.claim}")[:_PAIRING_CODE_LENGTH]
        return "".join(CODE_LETTERS[byte % len(CODE_LETTERS)] for byte in digest)

    def sensor_token(self, pairing: Pairing) -> str:
        return self._signed(pairing.claim, "sensor")

    def pairing(self, token: str) -> Pairing | None:
        claim = token.rpartition(".")[0]
        if not _same(token, self._signed(claim, "sensor")):
            return None
        room, seat, agreement, channel = claim.split(".", 3)
        return Pairing(room, int(seat), channel, int(agreement))

    def cursors(self, room: str) -> Cursors:
        return Cursors(_sign(self.signing, f"cursor {room}"))

    def _signed(self, claim: str, purpose: str = "token") -> str:
        return f"{claim}.{_sign(self.signing, f'{purpose} {claim}').hex()[:32]}"
