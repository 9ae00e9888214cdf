"""One set of settings for the laptop and for a hosted server. The environment chooses between them."""

import os
import secrets
from datetime import timedelta
from importlib.util import find_spec
from pathlib import Path
from urllib.parse import urlsplit

import environ

from tournament.base import limits
from tournament.config import environment
from tournament.laptop.running import ports
from tournament.laptop.storage.files import read_text
from tournament.laptop.storage.home import data_folder

env = environ.Env()
# Before numpy loads. Reading a sheet takes many small sums, which more threads only make slower.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

PACKAGE = Path(__file__).resolve().parent.parent
# The wheel carries templates/, static/ and fixtures/ inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
HOME = data_folder()

_fonts = find_spec("font_source_sans_pro")
assert _fonts and _fonts.origin
FONTS = Path(_fonts.origin).parent / "files"

# A fresh key lasts only if a command goes on to make the data folder, which then keeps it.
SECRET_KEY_GIVEN = env.str("BIDWHIST_SECRET_KEY", "")
SECRET_KEY = SECRET_KEY_GIVEN or read_text(HOME / "secret_key") or secrets.token_urlsafe(50)

DEBUG = False
PORT = ports.USUAL
AUTOMATIC_BACKUPS = True

# laptop/hall/switch.py adds the laptop's own addresses for as long as the hall is open.
ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *env.str("BIDWHIST_HOSTS", "").replace(",", " ").split()]

PUBLIC_URL = environment.public_url(env.str("BIDWHIST_URL", ""))
if PUBLIC_URL:
    ALLOWED_HOSTS.append(str(urlsplit(PUBLIC_URL).hostname))
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # over plain HTTP a browser ignores it, and complains

INSTALLED_APPS = [
    "tournament.config.apps.Tournament",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "django_htmx",
    "django_tables2",
]

MIDDLEWARE = [
    "tournament.config.middleware.know_the_network",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "tournament.config.middleware.PagesPolicy",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "tournament.config.middleware.limit_size",
    "axes.middleware.AxesMiddleware",
]

ROOT_URLCONF = "tournament.config.urls"
LOGIN_URL = "/login/"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {
            "loaders": [
                (
                    "django.template.loaders.cached.Loader",
                    ["tournament.config.templates.Loader", "django.template.loaders.app_directories.Loader"],
                )
            ],
            "builtins": ["tournament.templatetags.words"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
DJANGO_TABLES2_TEMPLATE = "layout/table.html"

DATABASES = {"default": environment.database(env.str("DATABASE_URL", ""), HOME)}

AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
AXES_LOCKOUT_PARAMETERS = ["ip_address"]
AXES_FAILURE_LIMIT = limits.WRONG_PASSWORDS
AXES_COOLOFF_TIME = timedelta(minutes=limits.SIGN_IN_WAIT_MINUTES)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_WHITELIST_CALLABLE = "tournament.pages.logins.throttle.never_locked_out"
AXES_LOCKOUT_TEMPLATE = "logins/locked_out.html"
AXES_SENSITIVE_PARAMETERS = ["old_password", "new_password1", "new_password2", "password1", "password2"]
AXES_DISABLE_ACCESS_LOG = True

CSRF_FAILURE_VIEW = "tournament.pages.common.failures.stale_form"
# middleware.limit_size holds anyone who is not signed in to far less.
DATA_UPLOAD_MAX_MEMORY_SIZE = limits.CARRIED_EVENT_BYTES + limits.FORM_BYTES
DATA_UPLOAD_MAX_NUMBER_FIELDS = limits.FORM_FIELDS

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"dated": {"format": "%(asctime)s %(name)s: %(message)s"}},
    "handlers": {
        "console": {"class": "logging.StreamHandler"},
        "file": {
            "class": "tournament.config.logs.ErrorLog",
            "filename": HOME / "errors.log",
            "level": "ERROR",
            "formatter": "dated",
            "encoding": "utf-8",
            "delay": True,
            "maxBytes": 1_000_000,
            "backupCount": 2,
        },
    },
    "root": {"handlers": ["file"]},
    "loggers": {
        "tournament.notices": {"handlers": ["console"]},
        "django.security": {"level": "CRITICAL"},  # a visitor's bad request is no fault of ours
    },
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

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
USE_I18N = False
USE_TZ = True
TIME_ZONE = "UTC"
