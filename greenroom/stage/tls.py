"""Loads the operator's certificate, and says plainly what is wrong with it."""

from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives.serialization import load_pem_private_key
from OpenSSL import SSL, crypto
from twisted.internet.ssl import CertificateOptions

from greenroom.plugins.catalogue import SetupError


@dataclass(frozen=True)
class Tls:
    """`names` are the host names and IPv4 addresses for which the certificate is good."""

    options: CertificateOptions
    names: tuple[str, ...]


def load_tls(certificate: Path, key: Path) -> Tls:
    """Both files are PEM, and may be the same. The server's own certificate comes first."""
    try:
        own, *chain = x509.load_pem_x509_certificates(_read(certificate))
    except ValueError:
        raise SetupError(f"{certificate} holds no certificate in PEM format") from None
    private = _private_key(key)
    if private.public_key() != own.public_key():
        raise SetupError(f"the key in {key} does not belong to the certificate in {certificate}")
    if own.not_valid_after_utc < datetime.now(UTC):
        raise SetupError(
            f"the certificate in {certificate} expired on {own.not_valid_after_utc:%Y-%m-%d}"
        )
    options = CertificateOptions(
        privateKey=crypto.PKey.from_cryptography_key(private),
        certificate=crypto.X509.from_cryptography(own),
        extraCertChain=[crypto.X509.from_cryptography(each) for each in chain],
    )
    try:
        options.getContext()
    except SSL.Error as error:
        raise SetupError(f"the certificate in {certificate} cannot be used: {error}") from None
    return Tls(options, _names(own))


def _read(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise SetupError(f"cannot read {path}: {error.strerror}") from None


def _private_key(path: Path) -> Any:
    try:
        return load_pem_private_key(_read(path), password=None)
    except TypeError:
        raise SetupError(
            f"the key in {path} is encrypted. Make a plain copy with: "
            f"openssl pkey -in {path} -out plain-key.pem"
        ) from None
    except (ValueError, UnsupportedAlgorithm):
        raise SetupError(f"{path} holds no private key in PEM format") from None


def _names(certificate: x509.Certificate) -> tuple[str, ...]:
    try:
        listed = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    except x509.ExtensionNotFound:
        return ()
    hosts = [name.lower() for name in listed.get_values_for_type(x509.DNSName) if "*" not in name]
    addresses = [str(ip) for ip in listed.get_values_for_type(x509.IPAddress) if ip.version == 4]
    return (*hosts, *addresses)
