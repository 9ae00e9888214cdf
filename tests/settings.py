"""The real settings, with a scratch data folder and without the waits that only real use needs."""

import atexit
import os
import shutil
import tempfile

os.environ["BIDWHIST_HOME"] = tempfile.mkdtemp(prefix="bidwhist-tests-")
atexit.register(shutil.rmtree, os.environ["BIDWHIST_HOME"], ignore_errors=True)

from tournament.config.settings import *  # noqa: E402, F403
from tournament.config.settings import ALLOWED_HOSTS, DATABASES  # noqa: E402

ALLOWED_HOSTS = [*ALLOWED_HOSTS, "hall.test"]
AUTOMATIC_BACKUPS = False
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

database = DATABASES["default"]
database["CONN_MAX_AGE"] = 0
if database["ENGINE"].endswith("sqlite3"):
    database["OPTIONS"]["init_command"] += " PRAGMA synchronous=OFF;"
