"""What a download runs first. Its one program is the command, the engine's worker and each parallel process."""

import multiprocessing
import os
import sys
from pathlib import Path

_CERTIFICATES = (
    "/etc/ssl/certs/ca-certificates.crt",  # Debian and Ubuntu.
    "/etc/ssl/cert.pem",  # macOS and Arch.
    "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",  # Fedora.
    "/etc/ssl/ca-bundle.pem",  # openSUSE.
)


def restore_environment() -> None:
    """PyInstaller points the system at the download's own libraries, which git or a browser must not be given."""
    if sys.platform == "linux":
        os.environ.pop("LD_LIBRARY_PATH", None)
        if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
            os.environ["LD_LIBRARY_PATH"] = original
        os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # A worker then finds them as this process did.


def trust_the_systems_certificates() -> None:
    """Our OpenSSL would look for them where the machine that built it kept them. On Windows it asks the system."""
    if sys.platform != "win32" and (found := next((file for file in _CERTIFICATES if Path(file).is_file()), None)):
        os.environ.setdefault("SSL_CERT_FILE", found)


def main() -> None:
    restore_environment()
    trust_the_systems_certificates()
    multiprocessing.freeze_support()
    if sys.argv[1:2] == ["--engine-worker"]:
        from triplea_gen.engine import serve

        serve.main(sys.argv[2])
    else:
        from triplea_gen import cli

        cli.main()


if __name__ == "__main__":
    main()
