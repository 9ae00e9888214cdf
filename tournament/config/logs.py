"""errors.log, in the data folder."""

from contextlib import suppress
from logging import LogRecord
from logging.handlers import RotatingFileHandler
from pathlib import Path


class ErrorLog(RotatingFileHandler):
    """Gives up in silence when the disk is the trouble, where Python would print a traceback."""

    def emit(self, record: LogRecord) -> None:
        with suppress(OSError):
            Path(self.baseFilename).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            super().emit(record)

    def handleError(self, record: LogRecord) -> None:
        pass
