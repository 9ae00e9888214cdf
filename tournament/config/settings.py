"""One set of settings for the laptop and for a hosted server. The environment chooses between them."""

import secrets
from importlib.util import find_spec
from pathlib import Path

import environ
import platformdirs

env = environ.Env()

PACKAGE = Path(__file__).resolve().parent.parent
# The wheel carries templates/, static/ and fixtures/ inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
HOME = Path(env.str("BIDWHIST_HOME", "") or platformdirs.user_data_dir("bidwhist", appauthor=False))

_fonts = find_spec("font_source_sans_pro")
assert _fonts and _fonts.origin
FONTS = Path(_fonts.origin).parent / "files"

HOME.mkdir(parents=True, exist_ok=True)
if not (HOME / "secret_key").exists():
    (HOME / "secret_key").write_text(secrets.token_urlsafe(50))
SECRET_KEY = (HOME / "secret_key").read_text()

DEBUG = False
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]"]

INSTALLED_APPS = [
    "tournament",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django_htmx",
    "django_tables2",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]

ROOT_URLCONF = "tournament.config.urls"
LOGIN_URL = "/login/"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]
DJANGO_TABLES2_TEMPLATE = "layout/table.html"

DATABASES = {
    "default": env.db_url("DATABASE_URL")
    if env.str("DATABASE_URL", "")
    else {
        "ENGINE": "django.db.backends.sqlite3",
        "NAME": HOME / "bidwhist.sqlite3",
        "CONN_MAX_AGE": None,
        "OPTIONS": {
            # Taking the write lock at BEGIN makes a second writer wait its turn instead of failing midway.
            "transaction_mode": "IMMEDIATE",
            "timeout": 30,
            "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;",
        },
    }
}

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static", ("fonts", FONTS)]
WHITENOISE_USE_FINDERS = True

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'self'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

USE_I18N = False
USE_TZ = True
TIME_ZONE = "UTC"
